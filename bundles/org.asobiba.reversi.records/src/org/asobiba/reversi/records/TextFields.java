package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines such as {@code Black: Kuro} that Othello Sensei writes below a game's moves, and people above them. */
final class TextFields {
    private static final Pattern FIELD = Pattern.compile(
            "(?i)\\h*+(?<key>black|white|[黒白]番?|round|tournament|event|year|date|notes|(?:black|white) dis[ck]s)\\h*+[:：](?<value>.*+)");
    private static final Pattern SECOND_PLAYER = Pattern.compile("(?i)[\\h,]++(?=(?:white|白番?)\\h*+[:：])");
    private static final Pattern SCORE = Pattern.compile("\\d{1,2}");

    private final Map<String, String> values = new HashMap<>();

    /** A field's name in lower-case English, and its value as written. */
    record Field(String key, String value) {
        boolean isPlayer() {
            return "black".equals(key) || "white".equals(key);
        }

        boolean isNotes() {
            return "notes".equals(key);
        }

        /** Sensei's first field, which follows the moves directly. */
        boolean isRound() {
            return "round".equals(key);
        }
    }

    /** The fields on a line. Both players may share one. */
    static List<Field> on(String line) {
        if (!FIELD.matcher(line).matches()) {
            return List.of();
        }
        List<Field> fields = new ArrayList<>();
        for (String part :
                line.matches("(?i)\\h*+(?:black|黒).*") ? SECOND_PLAYER.split(line, 2) : new String[] {line}) {
            Matcher field = FIELD.matcher(part);
            if (field.matches()) {
                String key = field.group("key")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("黒番?", "black")
                        .replaceAll("白番?", "white");
                fields.add(new Field(key, field.group("value").strip()));
            }
        }
        return fields;
    }

    /** Whether this is a field here: "Black: f5" is a move and "Black: 33" a score, except among Sensei's fields. */
    boolean accepts(Field field) {
        if (!field.isPlayer() || values.containsKey("round")) {
            return true;
        }
        String value = AsciiForms.plain(field.value());
        return !SCORE.matcher(value).matches()
                && !Replayer.isPass(value)
                && MoveLine.runs(value).stream().allMatch(MoveRun::proseBefore);
    }

    boolean has(Field field) {
        return values.containsKey(field.key());
    }

    void put(Field field) {
        values.putIfAbsent(field.key(), field.value());
    }

    void putAll(TextFields others) {
        others.values.forEach(values::putIfAbsent);
    }

    String notes() {
        return get("notes");
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    /** Sensei saves the start, before any move, as its fields alone. */
    boolean isWholeSet() {
        return values.keySet().containsAll(Set.of("round", "black", "white", "tournament", "year"));
    }

    RecordDetails details() {
        return isEmpty()
                ? RecordDetails.NONE
                : new RecordDetails(
                        get("black"),
                        get("white"),
                        values.getOrDefault("tournament", get("event")),
                        values.getOrDefault("date", get("year")),
                        get("round"),
                        "",
                        "",
                        "",
                        Optional.empty());
    }

    private String get(String key) {
        return values.getOrDefault(key, "");
    }
}
