package org.asobiba.storage;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.SavedGame;

/**
 * One game's results, and the marks left by games that have none here. Together they say which playings have been
 * counted and which deals have been seen.
 */
record Ledger(List<Result> results, List<Mark> marks) {
    static final Ledger EMPTY = new Ledger(List.of(), List.of());
    static final Format<Ledger> FORMAT = new Format<>(Ledger::read, Ledger::write, 64);
    static final int MAX_ENTRIES = 20_000;

    private static final Envelope ENVELOPE = new Envelope("asobiba-statistics", 1);
    private static final Pattern RESULT = Pattern.compile("result\\h+(.*)", Pattern.CASE_INSENSITIVE);
    private static final Pattern MARK = Pattern.compile("(counted|seen)\\h+([0-9a-f]{16})\\h+([0-9a-f]{16})");

    Ledger {
        results = latest(results);
        marks = latest(marks);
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

    /** Whether another playing had this game's deal. */
    boolean hasSeenDealOf(SavedGame game) {
        String deal = dealOf(game);
        return allMarks()
                .anyMatch(mark -> mark.deal().equals(deal)
                        && !mark.playthroughId().equals(game.playthrough().id()));
    }

    Ledger counting(Result result) {
        if (hasCounted(result.playthroughId())) {
            return this;
        }
        return new Ledger(Stream.concat(results.stream(), Stream.of(result)).toList(), marks);
    }

    Ledger abandoning(SavedGame game) {
        Mark mark = new Mark(game.playthrough().id(), dealOf(game), false);
        return new Ledger(
                results,
                Stream.concat(marks.stream(), Stream.of(mark)).distinct().toList());
    }

    /** No results, though none of them can be counted again. */
    Ledger reset() {
        return new Ledger(List.of(), allMarks().toList());
    }

    StatisticsTable table(Variant variant, Category category, boolean lowScoreIsBest) {
        List<Result> alike = results.stream()
                .filter(result ->
                        result.category() == category && result.variant().equals(variant))
                .toList();
        return new StatisticsTable(variant, category, alike, lowScoreIsBest);
    }

    private Stream<Mark> allMarks() {
        return Stream.concat(
                marks.stream(), results.stream().map(result -> new Mark(result.playthroughId(), result.deal(), true)));
    }

    private String write() {
        return ENVELOPE.wrap(Stream.concat(
                marks.stream()
                        .map(mark ->
                                (mark.counted() ? "counted " : "seen ") + mark.playthroughId() + " " + mark.deal()),
                results.stream().map(result -> "result " + result.line())));
    }

    private static Ledger read(String text) {
        Map<String, Result> results = new LinkedHashMap<>();
        List<Mark> marks = new ArrayList<>();
        ENVELOPE.unwrap(text, line -> {
            Matcher found = RESULT.matcher(line);
            if (found.matches()) {
                Result result = Result.parse(found.group(1));
                results.putIfAbsent(result.playthroughId(), result);
                return;
            }
            found = MARK.matcher(line.toLowerCase(Locale.ROOT));
            if (!found.matches()) {
                throw new IllegalArgumentException(line);
            }
            marks.add(new Mark(found.group(2), found.group(3), "counted".equals(found.group(1))));
        });
        return new Ledger(List.copyOf(results.values()), marks);
    }

    private static <T> List<T> latest(List<T> entries) {
        return List.copyOf(entries.subList(Math.max(0, entries.size() - MAX_ENTRIES), entries.size()));
    }

    /** A playing that was abandoned, or whose result was counted and then reset. */
    record Mark(String playthroughId, String deal, boolean counted) {}
}
