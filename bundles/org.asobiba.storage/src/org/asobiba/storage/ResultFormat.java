package org.asobiba.storage;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.platform.Variant;

/** A result as one line of words. Text that is not one is an {@link IllegalArgumentException}. */
final class ResultFormat {
    private static final Pattern LINE = Pattern.compile(
            "([0-9a-f]{16})\\h+([0-9a-f]{16})\\h+(\\H+)\\h+(\\w+)\\h+(\\w+)\\h+(\\H+)\\h+(.+)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    /** An option's value may hold a wide or no-break space, so the latter separates only before what begins a word. */
    private static final Pattern SPACES = Pattern.compile("[ \\t]+|\\u00A0+(?=@|[a-z0-9-]+=)");

    private static final Pattern LEVEL = Pattern.compile("[a-z0-9-]+");
    private static final String COMPUTER = "computer:";
    private static final String DAY = "@day:";

    /** A long history has few variants, which its results share. */
    private final Map<List<String>, Variant> variants = new HashMap<>();

    Result parse(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException(line);
        }
        List<String> variantWords = new ArrayList<>();
        List<OtherSeat> others = new ArrayList<>();
        Optional<LocalDate> day = Optional.empty();
        for (String word : words(parts.group(7))) {
            if (lower(word).startsWith(DAY)) {
                day = Optional.of(parseDay(word.substring(DAY.length())));
            } else if (word.startsWith("@")) {
                others.add(parseOtherSeat(word.substring(1)));
            } else {
                variantWords.add(word);
            }
        }
        return new Result(
                lower(parts.group(1)),
                lower(parts.group(2)),
                parseInstant(parts.group(3)),
                parseName(Category.class, parts.group(4)),
                parseName(Verdict.class, parts.group(5)),
                Integer.parseInt(parts.group(6)),
                variants.computeIfAbsent(variantWords, ResultFormat::parseVariant),
                day,
                others);
    }

    static String write(Result result) {
        StringJoiner words = new StringJoiner(" ")
                .add(result.playthroughId())
                .add(result.deal())
                .add(result.when().toString())
                .add(write(result.category()))
                .add(write(result.verdict()))
                .add(Integer.toString(result.score()))
                .add(write(result.variant()));
        result.day().ifPresent(day -> words.add(DAY + day));
        for (OtherSeat other : result.others()) {
            String who = other.who() instanceof SeatHolder.Computer computer
                    ? COMPUTER + escape(computer.bot())
                    : ((PersonId) other.who()).text();
            words.add("@" + write(other.verdict()) + ":" + other.score() + ":" + who);
        }
        return words.toString();
    }

    static String write(Variant variant) {
        StringJoiner words = new StringJoiner(" ").add(variant.level());
        variant.changes().forEach((key, value) -> words.add(key + "=" + escape(value)));
        return words.toString();
    }

    static String write(Enum<?> value) {
        return lower(value.name());
    }

    static List<String> words(String text) {
        return List.of(SPACES.split(text));
    }

    static Variant parseVariant(List<String> words) {
        if (words.isEmpty() || !LEVEL.matcher(lower(words.get(0))).matches()) {
            throw new IllegalArgumentException(words.toString());
        }
        Map<String, String> changes = new TreeMap<>();
        for (String change : words.subList(1, words.size())) {
            String[] parts = change.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException(change);
            }
            changes.put(lower(parts[0]), unescape(parts[1]));
        }
        return new Variant(lower(words.get(0)), changes);
    }

    static <T extends Enum<T>> T parseName(Class<T> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }

    static Instant parseInstant(String text) {
        try {
            return Instant.ofEpochMilli(Instant.parse(text).toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException(text, e);
        }
    }

    private static LocalDate parseDay(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException(text, e);
        }
    }

    private static OtherSeat parseOtherSeat(String word) {
        String[] parts = word.split(":", 3);
        if (parts.length < 3) {
            throw new IllegalArgumentException(word);
        }
        SeatHolder who = lower(parts[2]).startsWith(COMPUTER)
                ? new SeatHolder.Computer(unescape(parts[2].substring(COMPUTER.length())))
                : PersonId.parse(parts[2]);
        return new OtherSeat(who, parseName(Verdict.class, parts[0]), Integer.parseInt(parts[1]));
    }

    private static String escape(String value) {
        return value.replace("%", "%25").replace(" ", "%20");
    }

    private static String unescape(String value) {
        return value.replace("%20", " ").replace("%25", "%");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
