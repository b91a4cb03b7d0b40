package org.asobiba.storage;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.platform.Variant;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What Home shows of one person's results in one game. It is kept in a small file of its own, so that a start reads no
 * results. A class has hundreds of these files and Home shows little of most, so a summary stays text until it is asked.
 */
final class ResultSummary {
    static final ResultSummary EMPTY = new ResultSummary("");

    private static final String HEADER = "asobiba-summary 1\nstatistics-bytes ";
    private static final String END = "end\n";
    private static final String DAILY = "daily ";
    private static final int WORDS_BEFORE_VARIANT = 5;

    /** The {@code daily} line first, if there is one, then a {@code scores} line for each range. */
    private final String lines;

    private volatile @Nullable List<ScoreRange> ranges;
    private volatile @Nullable Optional<Result> daily;

    private ResultSummary(String lines) {
        this.lines = lines;
    }

    static ResultSummary of(List<Result> results) {
        List<Result> played = results.stream()
                .filter(result -> result.category() != Category.WATCHED)
                .toList();
        StringBuilder lines = new StringBuilder();
        played.stream()
                .filter(result -> result.day().isPresent())
                .reduce((earlier, later) -> replaces(later, earlier) ? later : earlier)
                .ifPresent(result -> lines.append(DAILY + ResultFormat.write(result) + "\n"));
        for (List<Result> alike : ScoreRange.groups(played)) {
            ScoreRange range = ScoreRange.of(alike);
            lines.append("scores " + ResultFormat.write(range.category()) + " " + ResultFormat.write(range.verdict())
                    + " " + range.count() + " " + range.lowest() + " " + range.highest() + " "
                    + ResultFormat.write(range.variant()) + "\n");
        }
        return new ResultSummary(lines.toString());
    }

    /** The summary in a file, if that is whole and sums up a {@code statistics.txt} of this size. */
    static Optional<ResultSummary> read(String text, long statisticsBytes) {
        String start = HEADER + statisticsBytes + "\n";
        return text.startsWith(start) && text.endsWith("\n" + END)
                ? Optional.of(new ResultSummary(text.substring(start.length(), text.length() - END.length())))
                : Optional.empty();
    }

    String write(long statisticsBytes) {
        return HEADER + statisticsBytes + "\n" + lines + END;
    }

    List<ScoreRange> ranges() {
        List<ScoreRange> parsed = ranges;
        if (parsed == null) {
            parsed = TextLine.contentOf(lines)
                    .filter(line -> "scores".equals(line.keyword()))
                    .flatMap(line -> ifSound(ResultSummary::parseRange, line.value()).stream())
                    .toList();
            ranges = parsed;
        }
        return parsed;
    }

    /** The result on a day's deal, if that is the latest that was played. An older one is not even parsed. */
    Optional<Result> daily(LocalDate day) {
        if (!lines.startsWith(DAILY) || !lines.contains(day.toString())) {
            return Optional.empty();
        }
        Optional<Result> parsed = daily;
        if (parsed == null) {
            parsed = ifSound(new ResultFormat()::parse, lines.substring(DAILY.length(), lines.indexOf('\n')));
            daily = parsed;
        }
        return parsed.filter(result -> result.day().equals(Optional.of(day)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResultSummary summary && lines.equals(summary.lines);
    }

    @Override
    public int hashCode() {
        return lines.hashCode();
    }

    /** Playing the day's deal again for practice does not change how the person did on it. */
    private static boolean replaces(Result later, Result earlier) {
        int order = later.day().orElseThrow().compareTo(earlier.day().orElseThrow());
        return order > 0 || order == 0 && later.category() != Category.PRACTICE;
    }

    /** A damaged line needs no notice: the summary is made again when its game is next opened. */
    private static <T> Optional<T> ifSound(Function<String, T> parser, String text) {
        try {
            return Optional.of(parser.apply(text));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static ScoreRange parseRange(String text) {
        List<String> words = ResultFormat.words(text);
        // This throws first if there are too few words.
        Variant variant =
                ResultFormat.parseVariant(words.subList(Math.min(WORDS_BEFORE_VARIANT, words.size()), words.size()));
        return new ScoreRange(
                variant,
                ResultFormat.parseName(Category.class, words.get(0)),
                ResultFormat.parseName(Verdict.class, words.get(1)),
                Integer.parseInt(words.get(2)),
                Integer.parseInt(words.get(3)),
                Integer.parseInt(words.get(4)));
    }
}
