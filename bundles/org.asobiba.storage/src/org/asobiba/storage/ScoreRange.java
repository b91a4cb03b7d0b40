package org.asobiba.storage;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.asobiba.core.platform.Variant;

/** How many results there are of one variant, category and verdict, and their lowest and highest score. */
record ScoreRange(Variant variant, Category category, Verdict verdict, int count, int lowest, int highest) {
    /** The results that share a range, in the order in which each range first appears. */
    static Collection<List<Result>> groups(List<Result> results) {
        return results.stream()
                .collect(Collectors.groupingBy(
                        result -> List.<Object>of(result.variant(), result.category(), result.verdict()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    static ScoreRange of(List<Result> alike) {
        Result any = alike.get(0);
        IntSummaryStatistics scores = alike.stream().mapToInt(Result::score).summaryStatistics();
        return new ScoreRange(
                any.variant(), any.category(), any.verdict(), alike.size(), scores.getMin(), scores.getMax());
    }

    int best(boolean lowScoreIsBest) {
        return lowScoreIsBest ? lowest : highest;
    }
}
