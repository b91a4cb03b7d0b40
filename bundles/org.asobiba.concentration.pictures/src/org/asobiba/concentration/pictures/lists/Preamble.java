package org.asobiba.concentration.pictures.lists;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lines with which a program describes its list: Anki's {@code #separator:tab}, and Excel's {@code sep=;}.
 *
 * @param rows how many lines they take
 * @param body the rest of the list
 */
record Preamble(Map<String, String> settings, int rows, String body) {
    private static final Pattern SETTING = Pattern.compile(
            "(?i)\\G\\n*+(?:#(separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column):"
                    + "|\"?(sep)=)([^\\n]*+)\\n?");

    static Preamble of(String text) {
        Map<String, String> settings = new HashMap<>();
        Matcher line = SETTING.matcher(text);
        int end = 0;
        while (line.find()) {
            String key = line.group(1) == null ? line.group(2) : line.group(1);
            settings.put(key.toLowerCase(Locale.ROOT), line.group(3));
            end = line.end();
        }
        return new Preamble(settings, (int) text.substring(0, end).lines().count(), text.substring(end));
    }

    boolean isAnki() {
        return settings.keySet().stream().anyMatch(key -> !"sep".equals(key));
    }

    Optional<Separator> separator() {
        String named = settings.getOrDefault("separator", settings.getOrDefault("sep", ""));
        return Stream.of(Separator.values())
                .filter(known -> known.name().equalsIgnoreCase(named.strip())
                        || known.mark().equals(named.replace("\"", "")))
                .findFirst();
    }

    boolean isHtml() {
        return "true".equalsIgnoreCase(value("html"));
    }

    /** The deck's own name, without the decks above it, as in {@code Japanese::Animals}. */
    String deck(List<Row> body) {
        String path = column("deck column")
                .flatMap(at -> body.stream().findFirst().map(row -> row.cell(at)))
                .orElse(value("deck"));
        return path.replaceFirst(".*::", "");
    }

    /** The columns that are Anki's own, from 0. */
    Set<Integer> ownColumns() {
        return settings.keySet().stream()
                .filter(key -> key.endsWith(" column"))
                .flatMap(key -> column(key).stream())
                .collect(Collectors.toSet());
    }

    private Optional<Integer> column(String key) {
        return Optional.of(value(key))
                .filter(digits -> digits.matches("[1-9]\\d{0,3}"))
                .map(digits -> Integer.parseInt(digits) - 1);
    }

    private String value(String key) {
        return settings.getOrDefault(key, "").strip();
    }
}
