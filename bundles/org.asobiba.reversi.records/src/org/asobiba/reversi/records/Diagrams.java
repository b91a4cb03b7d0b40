package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Finds the boards that a text draws as eight rows: positions, and games whose discs carry the numbers of their moves. */
final class Diagrams {
    private static final Pattern TURN = Pattern.compile("^\\s*+(?=\\S{1,5}\\s*+$)" + Positions.MOVER + ";?\\s*+$");
    private static final Pattern TURN_IN_WORDS = Pattern.compile(
            "(?<![A-Za-z])" + Positions.MOVER + "(?i: to (?:move|play)|['’]s (?:turn|move)|の?手?番(?!\\h*:))");
    private static final Pattern TURN_AS_FIELD =
            Pattern.compile("(?i:to move|to play|turn|手番)\\h*+:\\h*+" + Positions.MOVER + "(?![A-Za-z\\d])");

    /** A blank line, or a line between two rows of boxes. */
    private static final Pattern BORDER = Pattern.compile("[\\s\\h]*+|[-+=:|\\s\\u2500-\\u257F]*+");

    private static final Pattern REVERSED_COLUMNS =
            Pattern.compile("(?i)\\W*+h\\W*+g\\W*+f\\W*+e\\W*+d\\W*+c\\W*+b\\W*+a\\W*+");

    private final List<String> lines;
    private final List<Drawing> drawings = new ArrayList<>();

    /** The line of each row that has been met since the last line of another kind. */
    private final SortedMap<Integer, DiagramRow> rows = new TreeMap<>();

    /** A diagram as a game, and the index of its last line. */
    record Diagram(RecordFile.Format format, Replayer game, int lastLine) {}

    /** The 64 cells of a diagram from a1 to h8, or fewer if it lacks rows. */
    private record Drawing(List<String> cells, int firstLine, int lastLine) {}

    private Diagrams(List<String> lines) {
        this.lines = lines;
    }

    /** Each diagram, by the index of its first line. */
    static Map<Integer, Diagram> in(List<String> lines) {
        Diagrams diagrams = new Diagrams(lines);
        for (int index = 0; index < lines.size(); index++) {
            diagrams.take(index);
        }
        diagrams.endRows();
        return diagrams.games();
    }

    private void take(int index) {
        String line = lines.get(index);
        Optional<DiagramRow> row = DiagramRow.of(line, nextLabel());
        if (rows.size() == 3 || rows.size() == 4) {
            boolean labelled = rows.get(rows.firstKey()).label() > 0;
            row = DiagramRow.withBlankCentre(line, labelled).or(() -> DiagramRow.of(line, nextLabel()));
        }
        if (row.isPresent()) {
            rows.put(index, row.get());
        } else if (!rows.isEmpty() && !BORDER.matcher(line).matches()) {
            endRows();
        }
    }

    /** The number that the next row has, if rows are numbered from 1. */
    private int nextLabel() {
        if (rows.isEmpty()) {
            return 1;
        }
        DiagramRow last = rows.get(rows.lastKey());
        return last.label() == 0 && !last.isBlank() ? 0 : last.label() % Square.SIDE + 1;
    }

    /** A rule of eight dashes above or below a diagram looks like an empty row, so rows are counted and never just taken in order. */
    private void endRows() {

        if (rows.values().stream().filter(row -> row.label() > 0).count() >= Square.SIDE) {
            rows.values().removeIf(row -> row.label() == 0);
        }
        List<Integer> indexes = List.copyOf(rows.keySet());
        if (indexes.size() > Square.SIDE && indexes.size() % Square.SIDE != 0) {
            indexes = aroundCentre(indexes);
        }
        if (indexes.size() % Square.SIDE == 0) {
            for (int first = 0; first < indexes.size(); first += Square.SIDE) {
                add(indexes.subList(first, first + Square.SIDE));
            }
        } else if (indexes.size() > Square.SIDE / 2) {
            add(indexes);
        }
        rows.clear();
    }

    /** A spreadsheet may save empty rows around a numbered diagram. Only one choice of eight rows then makes a legal game. */
    private List<Integer> aroundCentre(List<Integer> indexes) {
        List<List<Integer>> fitting = IntStream.rangeClosed(0, indexes.size() - Square.SIDE)
                .limit(Square.SIDE)
                .mapToObj(first -> indexes.subList(first, first + Square.SIDE))
                .filter(eight -> indexes.stream()
                        .allMatch(index ->
                                eight.contains(index) || rows.get(index).isBlank()))
                .filter(eight -> isGame(eight.stream()
                        .flatMap(index -> rows.get(index).cells().stream())
                        .toList()))
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : indexes;
    }

    private static boolean isGame(List<String> cells) {
        return cells.contains("1") && NumberedDiagram.read(cells).isSound();
    }

    private void add(List<Integer> indexes) {
        List<DiagramRow> drawn = new ArrayList<>(indexes.stream().map(rows::get).toList());
        if (drawn.stream().allMatch(DiagramRow::isBlank)) {
            return;
        }
        if (drawn.get(0).label() == Square.SIDE) {
            Collections.reverse(drawn);
        }
        int first = indexes.get(0);
        boolean mirrored = lines.subList(Math.max(0, first - 2), first).stream()
                .anyMatch(line -> REVERSED_COLUMNS.matcher(line).matches());
        List<String> cells = new ArrayList<>();
        for (DiagramRow row : drawn) {
            IntStream.range(0, Square.SIDE)
                    .forEach(column -> cells.add(row.cells().get(mirrored ? Square.SIDE - 1 - column : column)));
        }
        drawings.add(new Drawing(cells, first, indexes.get(indexes.size() - 1)));
    }

    /** The side to move stands beside a diagram. Failing that it follows each one or, if it does so for the first, comes before each. */
    private Map<Integer, Diagram> games() {
        Map<Integer, Diagram> games = new HashMap<>();
        boolean moverFirst = !drawings.isEmpty() && moverBefore(0).isPresent();
        for (int index = 0; index < drawings.size(); index++) {
            Drawing drawing = drawings.get(index);
            int nearby = moverFirst ? index : index + 1;
            Optional<String> mover =
                    moverIn(drawing.firstLine(), drawing.lastLine() + 1).or(() -> moverBefore(nearby));
            boolean numbered = drawing.cells().stream().anyMatch(NumberedDiagram::isNumber);
            if (drawing.cells().size() == Bitboards.SQUARES || !numbered) {
                games.put(
                        drawing.firstLine(),
                        numbered
                                ? new Diagram(
                                        RecordFile.Format.NUMBERED_DIAGRAM,
                                        NumberedDiagram.read(drawing.cells()),
                                        drawing.lastLine())
                                : new Diagram(
                                        RecordFile.Format.POSITIONS,
                                        position(String.join("", drawing.cells()), mover),
                                        drawing.lastLine()));
            }
        }
        return games;
    }

    private Optional<String> moverBefore(int drawing) {
        return moverIn(
                drawing == 0 ? 0 : drawings.get(drawing - 1).lastLine() + 1,
                drawing == drawings.size()
                        ? lines.size()
                        : drawings.get(drawing).firstLine());
    }

    private Optional<String> moverIn(int from, int to) {
        return lines.subList(from, to).stream()
                .flatMap(line -> mover(line).stream())
                .findFirst();
    }

    /** The side to move, if a line names it. */
    static Optional<String> mover(String line) {
        String plain = AsciiForms.plain(line);
        return Stream.of(TURN, TURN_IN_WORDS, TURN_AS_FIELD)
                .map(pattern -> pattern.matcher(plain))
                .filter(Matcher::find)
                .map(found -> found.group("mover"))
                .findFirst();
    }

    /** The side to move may be left out where at most one side has a move. */
    private static Replayer position(String cells, Optional<String> mover) {
        if (cells.length() != Bitboards.SQUARES) {
            return Replayer.damaged("diagram.rows", cells.length() / Square.SIDE);
        }
        Position position = Positions.of(cells, mover.orElse("X"));
        Replayer game = new Replayer(mover.isPresent() ? position : position.passIfForced());
        if (mover.isEmpty()
                && position.moveMask() != 0
                && position.withTurn(DiscColour.WHITE).moveMask() != 0) {
            game.refuse(RecordEntry.Cause.DAMAGED, RecordTexts.of("position.mover"));
        }
        return game;
    }
}
