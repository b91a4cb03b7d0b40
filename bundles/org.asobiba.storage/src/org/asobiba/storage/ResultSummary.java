package org.asobiba.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.asobiba.core.platform.Line;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.Text;

/**
 * What Home shows of one person's results in one game. It is kept in a small file of its own, so that a start reads no
 * results.
 *
 * @param daily the result on the latest deal of the day that was played
 */
record ResultSummary(List<ScoreRange> ranges, Optional<Result> daily) {
    static final ResultSummary EMPTY = new ResultSummary(List.of(), Optional.empty());
    static final FileFormat<Stamped> FORMAT = new FileFormat<>(ResultSummary::read, ResultSummary::write, 16);

    private static final LineFormat LINES = new LineFormat("asobiba-summary", 1);
    private static final int WORDS_BEFORE_VARIANT = 5;

    static ResultSummary of(List<Result> results) {
        List<Result> played = results.stream()
                .filter(result -> result.category() != Category.WATCHED)
                .toList();
        return new ResultSummary(
                ScoreRange.groups(played).stream().map(ScoreRange::of).toList(),
                played.stream()
                        .filter(result -> result.day().isPresent())
                        .reduce((earlier, later) -> replaces(later, earlier) ? later : earlier));
    }

    /** Playing the day's deal again for practice does not change how the person did on it. */
    private static boolean replaces(Result later, Result earlier) {
        int order = later.day().orElseThrow().compareTo(earlier.day().orElseThrow());
        return order > 0 || order == 0 && later.category() != Category.PRACTICE;
    }

    private static String write(Stamped stamped) {
        List<String> lines = new ArrayList<>(List.of("statistics-bytes " + stamped.statisticsBytes()));
        for (ScoreRange range : stamped.summary().ranges()) {
            lines.add("scores " + ResultFormat.write(range.category()) + " " + ResultFormat.write(range.verdict()) + " "
                    + range.count() + " " + range.lowest() + " " + range.highest() + " "
                    + ResultFormat.write(range.variant()));
        }
        stamped.summary().daily().ifPresent(result -> lines.add("daily " + ResultFormat.write(result)));
        return LINES.write(lines.stream());
    }

    private static Stamped read(String text, Consumer<Text> skipped) {
        AtomicLong bytes = new AtomicLong(-1);
        List<ScoreRange> ranges = new ArrayList<>();
        List<Result> daily = new ArrayList<>();
        Consumer<Line> reader = line -> {
            switch (line.keyword()) {
                case "statistics-bytes" -> bytes.set(Long.parseLong(line.value()));
                case "scores" -> ranges.add(parseRange(ResultFormat.words(line.value())));
                case "daily" -> daily.add(new ResultFormat().parse(line.value()));
                default -> throw new IllegalArgumentException(line.text());
            }
        };
        LINES.read(text, reader, skipped);
        return new Stamped(new ResultSummary(ranges, daily.stream().findFirst()), bytes.get());
    }

    private static ScoreRange parseRange(List<String> words) {
        // This throws first if there are too few words.
        Variant variant = ResultFormat.parseVariant(
                words.stream().skip(WORDS_BEFORE_VARIANT).toList());
        return new ScoreRange(
                variant,
                ResultFormat.parseName(Category.class, words.get(0)),
                ResultFormat.parseName(Verdict.class, words.get(1)),
                Integer.parseInt(words.get(2)),
                Integer.parseInt(words.get(3)),
                Integer.parseInt(words.get(4)));
    }

    /** A summary with the size of the {@code statistics.txt} that it sums up. With any other size it is out of date. */
    record Stamped(ResultSummary summary, long statisticsBytes) {}
}
