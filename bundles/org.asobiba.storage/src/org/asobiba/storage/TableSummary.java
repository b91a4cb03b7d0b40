package org.asobiba.storage;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.asobiba.core.Game;
import org.asobiba.core.platform.Variant;

/**
 * The headline figures of a {@link StatisticsTable}, which are known without loading any result.
 *
 * @param contested how many of the games played were won, lost or drawn
 */
public record TableSummary(
        Variant variant,
        Category category,
        int played,
        int contested,
        int won,
        OptionalInt best,
        OptionalInt bestWinning) {
    /** Sums up the ranges of one variant and category. */
    static TableSummary of(List<ScoreRange> ranges, Game<?, ?, ?> game) {
        boolean lowScoreIsBest = game.lowScoreIsBest();
        List<ScoreRange> scored = game.hasScore() ? ranges : List.of();
        return new TableSummary(
                ranges.get(0).variant().migrated(game.sheet()),
                ranges.get(0).category(),
                count(ranges, verdict -> true),
                count(ranges, verdict -> verdict != Verdict.PLAYED),
                count(ranges, verdict -> verdict == Verdict.WON),
                best(scored, verdict -> StatisticsTable.ranks(verdict, lowScoreIsBest), lowScoreIsBest),
                best(scored, verdict -> verdict == Verdict.WON, lowScoreIsBest));
    }

    private static int count(List<ScoreRange> ranges, Predicate<Verdict> wanted) {
        return ranges.stream()
                .filter(range -> wanted.test(range.verdict()))
                .mapToInt(ScoreRange::count)
                .sum();
    }

    private static OptionalInt best(List<ScoreRange> ranges, Predicate<Verdict> wanted, boolean lowScoreIsBest) {
        IntStream bests = ranges.stream()
                .filter(range -> wanted.test(range.verdict()))
                .mapToInt(range -> range.best(lowScoreIsBest));
        return lowScoreIsBest ? bests.min() : bests.max();
    }
}
