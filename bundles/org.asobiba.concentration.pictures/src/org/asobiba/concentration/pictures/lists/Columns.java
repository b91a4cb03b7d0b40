package org.asobiba.concentration.pictures.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;

/**
 * What each column of a list holds. Columns count from 0.
 *
 * @param reading belongs to the face on its left
 * @param unused those with something in them that is not kept
 */
record Columns(int first, int second, Optional<Integer> reading, Optional<Integer> note, List<Integer> unused) {
    static final Columns TWINS = new Columns(0, 0, Optional.empty(), Optional.empty(), List.of());

    /** Two rows that start with 1 and 2 may do so by chance. */
    private static final int MIN_NUMBERED_ROWS = 3;

    static Columns of(Optional<Row> header, List<Row> body) {
        List<Row> full = body.stream().filter(Row::isFull).toList();
        List<Integer> left = new ArrayList<>(full.stream()
                .flatMapToInt(Row::filled)
                .distinct()
                .sorted()
                .boxed()
                .toList());
        if (left.size() < 2) {
            return new Columns(0, 1, Optional.empty(), Optional.empty(), List.of());
        }
        List<Integer> unused = new ArrayList<>();
        take(left, header, Headings.NUMBER).ifPresent(unused::add);
        if (header.isEmpty() && left.size() > 2 && countsRows(full, left.get(0))) {
            unused.add(left.remove(0));
        }
        take(left, header, Headings.TAG).ifPresent(unused::add);
        Optional<Integer> note = take(left, header, Headings.NOTE);
        Optional<Integer> reading = take(left, header, Headings.READING);
        if (left.size() > 2 && isMargin(full, left.get(0))) {
            unused.add(left.remove(0));
        }
        int first = left.remove(0);
        int second = left.remove(0);
        if (note.isEmpty() && !left.isEmpty()) {
            note = Optional.of(left.remove(0));
        }
        unused.addAll(left);
        return new Columns(
                first, second, reading, note, unused.stream().sorted().toList());
    }

    boolean readsFirst() {
        return reading.filter(column -> column < second).isPresent();
    }

    List<Text> described() {
        List<Text> lines = new ArrayList<>();
        lines.add(
                first == second
                        ? ListMessages.of("columns.twins")
                        : ListMessages.of("columns.faces", first + 1, second + 1));
        reading.ifPresent(column -> lines.add(ListMessages.of("columns.reading", column + 1)));
        note.ifPresent(column -> lines.add(ListMessages.of("columns.note", column + 1)));
        if (!unused.isEmpty()) {
            lines.add(ListMessages.of(
                    "columns.unused",
                    unused.stream().map(column -> Integer.toString(column + 1)).collect(Collectors.joining(", "))));
        }
        return lines;
    }

    /** A column has a special use only while two others remain for the faces: "漢字, よみ" is a pair. */
    private static Optional<Integer> take(List<Integer> left, Optional<Row> header, String meaning) {
        Optional<Integer> found = left.stream()
                .filter(column -> left.size() > 2
                        && header.flatMap(row -> Headings.meaning(row.cell(column)))
                                .equals(Optional.of(meaning)))
                .findFirst();
        found.ifPresent(left::remove);
        return found;
    }

    private static boolean countsRows(List<Row> rows, int column) {
        return rows.size() >= MIN_NUMBERED_ROWS
                && IntStream.range(0, rows.size())
                        .allMatch(at -> rows.get(at).filled().count() > 2
                                && rows.get(at).cell(column).matches((at + 1) + "\\.?"));
    }

    /** A first column that is mostly empty holds marks or group names. */
    private static boolean isMargin(List<Row> rows, int column) {
        return 2 * rows.stream().filter(row -> row.cell(column).isEmpty()).count() > rows.size();
    }
}
