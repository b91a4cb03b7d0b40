package org.asobiba.storage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/**
 * One person's results in one game, and the marks left by games that have none here. Together they say which playings
 * have been counted and which deals have been seen.
 */
record ResultLog(List<Result> results, List<Mark> marks) {
    static final ResultLog EMPTY = new ResultLog(List.of(), List.of());
    static final FileFormat<ResultLog> FORMAT = new FileFormat<>(ResultLog::read, ResultLog::write, 64);
    static final int MAX_ENTRIES = 20_000;

    private static final LineFormat LINES = new LineFormat("asobiba-statistics", 2);
    private static final Pattern MARK = Pattern.compile("(counted|seen) ([0-9a-f]{16}) ([0-9a-f]{16})");

    ResultLog {
        results = List.copyOf(results.size() > MAX_ENTRIES ? withinLimit(results) : results);
        marks = List.copyOf(latest(marks));
    }

    /** Tells deals apart. The seed is part of it, as some games always start alike and differ by the bots' dice. */
    static String dealOf(SavedGame game) {
        long seed = new Dice(game.playthrough().seed().orElse(0)).nextLong();
        return HexFormat.of().toHexDigits(seed ^ game.deal().hashCode());
    }

    boolean hasCounted(String playthroughId) {
        return allMarks()
                .anyMatch(mark -> mark.counted() && mark.playthroughId().equals(playthroughId));
    }

    /** The result, made practice if another playing had its deal. */
    Result classified(Result result) {
        boolean seen = allMarks()
                .anyMatch(mark -> mark.deal().equals(result.deal())
                        && !mark.playthroughId().equals(result.playthroughId()));
        return seen ? result.asPractice() : result;
    }

    ResultLog counting(Result result) {
        if (hasCounted(result.playthroughId())) {
            return this;
        }
        return new ResultLog(Stream.concat(results.stream(), Stream.of(result)).toList(), marks);
    }

    /** With the results of another log that have not been counted here, and its marks. */
    ResultLog plus(ResultLog other) {
        Set<String> counted =
                allMarks().filter(Mark::counted).map(Mark::playthroughId).collect(Collectors.toSet());
        Stream<Result> more = other.results.stream().filter(result -> !counted.contains(result.playthroughId()));
        return new ResultLog(
                Stream.concat(results.stream(), more)
                        .sorted(Comparator.comparing(Result::when))
                        .toList(),
                Stream.concat(marks.stream(), other.marks.stream()).distinct().toList());
    }

    /** Notes that the deal of an unfinished game has been seen. */
    ResultLog seeing(SavedGame game) {
        Mark mark = new Mark(game.playthrough().id(), dealOf(game), false);
        return marks.contains(mark)
                ? this
                : new ResultLog(
                        results, Stream.concat(marks.stream(), Stream.of(mark)).toList());
    }

    /** No results, though none of them can be counted again. */
    ResultLog reset() {
        return new ResultLog(List.of(), allMarks().toList());
    }

    StatisticsTable table(Variant variant, Category category, Game<?, ?, ?> game) {
        OptionSheet sheet = game.sheet();
        List<Result> alike = results.stream()
                .filter(result -> result.category() == category
                        && result.variant().migrated(sheet).equals(variant))
                .toList();
        return new StatisticsTable(variant, category, alike, game.lowScoreIsBest());
    }

    private Stream<Mark> allMarks() {
        return Stream.concat(
                marks.stream(), results.stream().map(result -> new Mark(result.playthroughId(), result.deal(), true)));
    }

    private String write() {
        return LINES.write(Stream.concat(
                marks.stream()
                        .map(mark ->
                                (mark.counted() ? "counted " : "seen ") + mark.playthroughId() + " " + mark.deal()),
                results.stream().map(result -> "result " + ResultFormat.write(result))));
    }

    private static ResultLog read(String text, Consumer<Text> skipped) {
        ResultFormat format = new ResultFormat();
        Map<String, Result> results = new LinkedHashMap<>();
        List<Mark> marks = new ArrayList<>();
        Consumer<TextLine> reader = line -> {
            if ("result".equals(line.keyword())) {
                Result result = format.parse(line.value());
                results.putIfAbsent(result.playthroughId(), result);
                return;
            }
            Matcher found = MARK.matcher(TextLine.tidy(line.text()));
            if (!found.matches()) {
                throw new IllegalArgumentException(line.text());
            }
            marks.add(new Mark(found.group(2), found.group(3), "counted".equals(found.group(1))));
        };
        LINES.read(text, reader, skipped);
        return new ResultLog(List.copyOf(results.values()), marks);
    }

    /**
     * Drops the oldest results, but not a best one. Only the game knows whether high or low is best, and its plug-in
     * may be away, so the first result at each end of every range of scores stays.
     */
    private static List<Result> withinLimit(List<Result> all) {
        Set<Result> extremes = Collections.newSetFromMap(new IdentityHashMap<>());
        for (List<Result> alike : ScoreRange.groups(all)) {
            extremes.add(Collections.min(alike, Comparator.comparingInt(Result::score)));
            extremes.add(Collections.max(alike, Comparator.comparingInt(Result::score)));
        }
        List<Result> kept = new ArrayList<>();
        int excess = all.size() - MAX_ENTRIES;
        for (Result result : all) {
            if (excess > 0 && !extremes.contains(result)) {
                excess--;
            } else {
                kept.add(result);
            }
        }
        return latest(kept);
    }

    private static <T> List<T> latest(List<T> entries) {
        return entries.subList(Math.max(0, entries.size() - MAX_ENTRIES), entries.size());
    }

    /** A playing that was set aside, or whose result was counted and then reset. */
    record Mark(String playthroughId, String deal, boolean counted) {}
}
