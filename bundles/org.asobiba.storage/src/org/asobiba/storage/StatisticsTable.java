package org.asobiba.storage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.platform.Variant;

/**
 * The results of one game that can be compared: those of one variant and category.
 *
 * @param results oldest first
 */
public record StatisticsTable(Variant variant, Category category, List<Result> results, boolean lowScoreIsBest) {
    public StatisticsTable {
        results = List.copyOf(results);
    }

    static Comparator<Integer> bestFirst(boolean lowScoreIsBest) {
        return (one, other) -> lowScoreIsBest ? one.compareTo(other) : other.compareTo(one);
    }

    public int played() {
        return results.size();
    }

    public int count(Verdict verdict) {
        return (int)
                results.stream().filter(result -> result.verdict() == verdict).count();
    }

    /** The wins in a row up to the latest game. */
    public int streak() {
        return streaks().reduce(0, (earlier, later) -> later);
    }

    public int longestStreak() {
        return streaks().max().orElse(0);
    }

    /** The best results, of which equal ones go by date. */
    public List<Result> bests(int most) {
        return results.stream()
                .filter(this::ranks)
                .sorted(Comparator.comparing(Result::score, bestFirst(lowScoreIsBest)))
                .limit(most)
                .toList();
    }

    boolean ranks(Result result) {
        return ranks(result.verdict(), lowScoreIsBest);
    }

    /** Where low is best, a quick defeat would otherwise beat every win. */
    static boolean ranks(Verdict verdict, boolean lowScoreIsBest) {
        return !lowScoreIsBest || verdict != Verdict.LOST;
    }

    private IntStream streaks() {
        int[] lengths = new int[results.size() + 1];
        for (int index = 0; index < results.size(); index++) {
            lengths[index + 1] = results.get(index).verdict() == Verdict.WON ? lengths[index] + 1 : 0;
        }
        return Arrays.stream(lengths);
    }
}
