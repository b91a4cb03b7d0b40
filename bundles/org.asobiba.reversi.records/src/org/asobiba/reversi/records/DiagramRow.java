package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.Square;

/**
 * One row of a board that is drawn in text.
 *
 * @param cells eight of {@code X}, {@code O}, {@code -} or a move's number, from left to right
 * @param label the row's number if it is written beside it, or 0
 */
record DiagramRow(List<String> cells, int label) {
    private static final String BLACK = Positions.BLACK + "#@⚫";
    private static final String WHITE = Positions.WHITE + "◯〇⚪";
    private static final String EMPTY = "-._・·+□";
    private static final String CELL = "[" + EMPTY + BLACK + WHITE + "]";
    private static final Pattern BARS = Pattern.compile("[│┃║¦\\uFE0F]");

    /** Edax writes the side to move and the counts to the right of a row, after its number. */
    private static final Pattern DISCS = Pattern.compile("[\\s|]*+(?<label>[1-8])?+(?<cells>(?:[\\s|,]*+" + CELL
            + "){8})(?:[\\s|,]*+|[\\s|]*+[1-8]\\b.*|[\\s|]{2,}+[^\\s|]{2}.*)");

    private static final Pattern LABEL = Pattern.compile("([1-8])\\s*+$");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]");
    private static final Pattern NUMBER = Pattern.compile("[●○]?(\\d{1,2})");
    private static final int LONGEST = 200;
    private static final int CENTRE_FROM = 3;

    /** The row that a line draws, if it draws one. Of the two boards that Edax prints side by side, this is the numbered one. */
    static Optional<DiagramRow> of(String written, int expectedLabel) {
        if (written.length() < Square.SIDE - 1 || written.length() > LONGEST || MoveLine.isPlainTranscript(written)) {
            return Optional.empty();
        }
        String line =
                BARS.matcher(AsciiForms.plain(written)).replaceAll(bar -> "\uFE0F".equals(bar.group()) ? "" : "|");
        return boxed(line)
                .or(() -> discs(line))
                .or(() -> separated(line, expectedLabel))
                .or(() -> spaced(line));
    }

    boolean isBlank() {
        return cells.stream().allMatch("-"::equals);
    }

    private static Optional<DiagramRow> boxed(String line) {
        List<String> boxes = List.of(line.split("\\|", -1));
        if (boxes.size() == Square.SIDE + 2) {
            Matcher label = LABEL.matcher(boxes.get(0));
            return of(boxes.subList(1, Square.SIDE + 1), label.find() ? Integer.parseInt(label.group(1)) : 0);
        }
        // A Markdown table has the row's number in a box of its own.
        return boxes.size() == Square.SIDE + 3 ? labelled(boxes.subList(1, Square.SIDE + 2)) : Optional.empty();
    }

    private static Optional<DiagramRow> discs(String line) {
        Matcher row = DISCS.matcher(line);
        if (!row.matches()) {
            return Optional.empty();
        }
        return of(
                List.of(row.group("cells").replaceAll("[\\s|,]", "").split("")),
                row.group("label") == null ? 0 : Integer.parseInt(row.group("label")));
    }

    /** As a spreadsheet saves or copies it. Of nine fields the first is the row's number, or else the last is a spare one. */
    private static Optional<DiagramRow> separated(String line, int expectedLabel) {
        List<String> fields = List.of(SEPARATOR.split(line.replace("\"", ""), -1));
        boolean spare = fields.size() == Square.SIDE + 1
                && fields.get(Square.SIDE).isBlank()
                && !fields.get(0).strip().equals(Integer.toString(expectedLabel));
        return labelled(spare ? fields.subList(0, Square.SIDE) : fields);
    }

    private static Optional<DiagramRow> spaced(String line) {
        return labelled(List.of(line.replace('|', ' ').strip().split("\\s+")));
    }

    /** Eight cells, perhaps with the row's number before them or on both sides. */
    private static Optional<DiagramRow> labelled(List<String> fields) {
        if (fields.size() == Square.SIDE) {
            return of(fields, 0);
        }
        String label = fields.isEmpty() ? "" : fields.get(0).strip();
        boolean bothSides = fields.size() == Square.SIDE + 2
                && (fields.get(Square.SIDE + 1).isBlank()
                        || fields.get(Square.SIDE + 1).strip().equals(label));
        return label.matches("[1-8]") && (fields.size() == Square.SIDE + 1 || bothSides)
                ? of(fields.subList(1, Square.SIDE + 1), Integer.parseInt(label))
                : Optional.empty();
    }

    /** The fourth or fifth row of numbers that are parted by spaces, in which the two centre squares are left blank. */
    static Optional<DiagramRow> withBlankCentre(String line, boolean labelled) {
        List<String> fields =
                new ArrayList<>(List.of(AsciiForms.plain(line).strip().split("\\s+", Square.SIDE + 1)));
        int centre = CENTRE_FROM + (labelled ? 1 : 0);
        if (fields.size() < centre + CENTRE_FROM || fields.size() > centre + CENTRE_FROM + (labelled ? 1 : 0)) {
            return Optional.empty();
        }
        fields.addAll(centre, List.of("", ""));
        return labelled(fields);
    }

    private static Optional<DiagramRow> of(List<String> fields, int label) {
        List<String> cells =
                fields.stream().flatMap(field -> cell(field.strip()).stream()).toList();
        return cells.size() == Square.SIDE ? Optional.of(new DiagramRow(cells, label)) : Optional.empty();
    }

    /** Edax draws a black disc as {@code ##} and a white one as {@code ()}. */
    private static Optional<String> cell(String field) {
        Matcher number = NUMBER.matcher(field);
        if (number.matches()) {
            int move = Integer.parseInt(number.group(1));
            return Optional.of(move == 0 ? "-" : Integer.toString(move));
        }
        if (isDrawnWith(field, EMPTY)) {
            return Optional.of("-");
        }
        if (isDrawnWith(field, BLACK)) {
            return Optional.of("X");
        }
        return "()".equals(field) || isDrawnWith(field, WHITE) ? Optional.of("O") : Optional.empty();
    }

    private static boolean isDrawnWith(String field, String signs) {
        return field.length() <= 2 && field.chars().allMatch(sign -> signs.indexOf(sign) >= 0);
    }
}
