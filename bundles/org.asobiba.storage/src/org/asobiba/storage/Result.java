package org.asobiba.storage;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Setup;
import org.asobiba.core.platform.Variant;

/**
 * How one game ended.
 *
 * @param playthroughId which playing it was
 * @param deal tells its deal from others
 * @param score the player's score, or the best of several people's
 */
public record Result(
        String playthroughId,
        String deal,
        Instant when,
        Category category,
        Verdict verdict,
        int score,
        Variant variant) {
    private static final Pattern LINE = Pattern.compile(
            "([0-9a-f]{16})\\h+([0-9a-f]{16})\\h+(\\S+)\\h+(\\w+)\\h+(\\w+)\\h+(\\S+)\\h+([a-z0-9-]+)([ \\t].*)?",
            Pattern.CASE_INSENSITIVE);

    static Result of(Progress<?, ?, ?> ended, String deal, boolean seenBefore, Instant now) {
        Setup<?, ?, ?> setup = ended.setup();
        Standing standing = ended.standing();
        List<Integer> people = setup.people();
        Stream<Integer> scores =
                people.isEmpty() ? standing.scores().stream() : people.stream().map(standing.scores()::get);
        return new Result(
                setup.playthrough().id(),
                deal,
                now.truncatedTo(ChronoUnit.MILLIS),
                category(setup, standing, seenBefore),
                people.size() == 1 ? verdict(standing, people.get(0)) : Verdict.PLAYED,
                scores.min(StatisticsTable.bestFirst(setup.game().lowScoreIsBest()))
                        .orElseThrow(),
                Variant.of(setup.game().sheet(), setup.options()));
    }

    /** Reads what {@link #line()} wrote. Anything else is an {@link IllegalArgumentException}. */
    static Result parse(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException(line);
        }
        return new Result(
                lower(parts.group(1)),
                lower(parts.group(2)),
                parseInstant(parts.group(3)),
                Category.valueOf(parts.group(4).toUpperCase(Locale.ROOT)),
                Verdict.valueOf(parts.group(5).toUpperCase(Locale.ROOT)),
                Integer.parseInt(parts.group(6)),
                new Variant(lower(parts.group(7)), parts.group(8) == null ? Map.of() : parseChanges(parts.group(8))));
    }

    String line() {
        StringJoiner words = new StringJoiner(" ")
                .add(playthroughId)
                .add(deal)
                .add(when.toString())
                .add(lower(category.name()))
                .add(lower(verdict.name()))
                .add(Integer.toString(score))
                .add(variant.level());
        variant.changes()
                .forEach((key, value) ->
                        words.add(key + "=" + value.replace("%", "%25").replace(" ", "%20")));
        return words.toString();
    }

    private static Instant parseInstant(String text) {
        try {
            return Instant.ofEpochMilli(Instant.parse(text).toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException(text, e);
        }
    }

    private static Map<String, String> parseChanges(String text) {
        Map<String, String> changes = new TreeMap<>();
        for (String change : text.strip().split("[ \\t]+")) {
            String[] parts = change.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException(change);
            }
            changes.put(lower(parts[0]), parts[1].replace("%20", " ").replace("%25", "%"));
        }
        return changes;
    }

    private static Category category(Setup<?, ?, ?> setup, Standing standing, boolean seenBefore) {
        if (setup.people().isEmpty()) {
            return Category.WATCHED;
        }
        if (seenBefore
                || setup.playthrough().practice()
                || setup.playthrough().seed().isEmpty()) {
            return Category.PRACTICE;
        }
        return standing.isAssisted() ? Category.ASSISTED : Category.REGULAR;
    }

    private static Verdict verdict(Standing standing, int seat) {
        if (standing.winner().isPresent()) {
            return standing.winner().getAsInt() == seat ? Verdict.WON : Verdict.LOST;
        }
        return standing.isDrawn() ? Verdict.DRAWN : Verdict.PLAYED;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
