package org.asobiba.concentration.pictures.lists;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.pictures.ImportLimits;

/** Splits a list, whose lines end in a line feed, into rows of cells. Empty rows are counted and left out. */
final class Rows {
    private final String text;
    private final Pattern between;
    private final CSVFormat format;
    private final List<Row> rows = new ArrayList<>();
    private int number;

    private Rows(String text, Separator separator, int rowsBefore) {
        this.text = text;
        between = between(text, separator);
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator.mark())
                .setIgnoreSurroundingSpaces(true)
                .get();
        number = rowsBefore;
    }

    static List<Row> of(String text, Separator separator, int rowsBefore) {
        Rows reader = new Rows(text, separator, rowsBefore);
        int at = 0;
        while (at < text.length()) {
            at = reader.readUnquoted(reader.readQuoted(at));
        }
        return reader.rows;
    }

    /** The separator that gives the most rows of one width. A tab is seldom part of a word, so it needs only half. */
    static Separator guess(String text) {
        Map<Separator, List<Row>> full = new EnumMap<>(Separator.class);
        Stream.of(Separator.values())
                .filter(candidate -> candidate.isGuessed() && text.contains(candidate.mark()))
                .forEach(candidate -> full.put(
                        candidate,
                        of(text, candidate, 0).stream().filter(Row::isFull).toList()));
        int most = full.values().stream().mapToInt(List::size).max().orElse(0);
        if (2 * full.getOrDefault(Separator.TAB, List.of()).size() >= most) {
            return Separator.TAB;
        }
        return full.entrySet().stream()
                .min(Comparator.comparingLong((Map.Entry<Separator, List<Row>> entry) -> -score(entry.getValue()))
                        .thenComparing(entry -> isPunctuation(entry.getKey(), text)))
                .map(Map.Entry::getKey)
                .orElse(Separator.TAB);
    }

    /** Quizlet can put a semicolon between its cards, in place of a new line: {@code cat,ねこ;dog,いぬ}. */
    static boolean endInSemicolons(String text) {
        if (text.strip().contains("\n") || text.contains("\"")) {
            return false;
        }
        List<String> cards = List.of(text.strip().split(";"));
        long sided = cards.stream()
                .filter(card -> card.contains(text.contains("\t") ? "\t" : ","))
                .count();
        return sided >= 2 && 2 * sided > cards.size();
    }

    /** In "big,large; huge" the semicolon is part of a cell, as the space after it shows. */
    private static boolean isPunctuation(Separator candidate, String text) {
        return !Pattern.compile(Pattern.quote(candidate.mark()) + "\\S")
                .matcher(text)
                .find();
    }

    /** Every full row counts, and those of the commonest width count twice. A split inside quotes counts against. */
    private static long score(List<Row> full) {
        long even = full.stream()
                .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
                .values()
                .stream()
                .max(Long::compare)
                .orElse(0L);
        long torn = full.stream()
                .filter(row -> row.cells().stream()
                        .anyMatch(cell -> cell.chars().filter(c -> c == '"').count() % 2 == 1))
                .count();
        return full.size() + even - torn;
    }

    /** Reads as far as the quotes are sound, and gives the start of the row where they are not. */
    private int readQuoted(int from) {
        int next = from;
        StringReader rest = new StringReader(text);
        try {
            rest.skip(from);
            try (CSVParser parser = CSVParser.parse(rest, format)) {
                for (CSVRecord record : parser) {
                    List<String> cells = record.toList();
                    int start = next;
                    // A row has one line, and one more for each line break in its cells.
                    for (long breaks = String.join("", cells)
                                    .chars()
                                    .filter(c -> c == '\n')
                                    .count();
                            breaks >= 0;
                            breaks--) {
                        next = afterLine(next);
                    }
                    String written = text.substring(start, next);
                    add(written.contains("\"") ? cells : unquoted(written));
                }
            }
            return text.length();
        } catch (IOException | UncheckedIOException strayQuote) {
            return next;
        }
    }

    /** Quizlet never quotes, so a row such as {@code "Hello," she said} has its quotes as part of its text. */
    private int readUnquoted(int from) {
        int next = afterLine(from);
        if (from < next) {
            add(unquoted(text.substring(from, next)));
        }
        return next;
    }

    private List<String> unquoted(String line) {
        return List.of(between.split(line, -1));
    }

    /**
     * In Quizlet's {@code dog,a loyal, friendly animal}, a comma before a space is punctuation. That holds in a list whose
     * every row has one comma with no space after it, and so has two columns.
     */
    private static Pattern between(String text, Separator separator) {
        String mark = Pattern.quote(separator.mark());
        Pattern tight = Pattern.compile(mark + "(?! )");
        boolean prose = (separator == Separator.COMMA || separator == Separator.SEMICOLON)
                && text.lines()
                        .filter(line -> line.contains(separator.mark()))
                        .allMatch(line -> tight.matcher(line).results().count() == 1);
        return prose ? tight : Pattern.compile(mark);
    }

    private int afterLine(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end + 1;
    }

    private void add(List<String> cells) {
        Row row = new Row(
                ++number,
                cells.stream()
                        .limit(ImportLimits.LIST_COLUMNS)
                        .map(FaceText::tidy)
                        .toList());
        if (row.filled().findAny().isPresent()) {
            rows.add(row);
        }
    }
}
