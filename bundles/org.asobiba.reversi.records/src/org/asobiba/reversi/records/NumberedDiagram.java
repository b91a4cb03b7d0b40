package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** A game as books print it: each square holds the number of the move that was played there. */
final class NumberedDiagram {
    private NumberedDiagram() {}

    static boolean isNumber(String cell) {
        return Character.isDigit(cell.charAt(0));
    }

    /** Reads 64 cells. Discs without a number make the start, which is the standard one if there are none. */
    static Replayer read(List<String> cells) {
        Position drawn = Positions.of(
                cells.stream().map(cell -> isNumber(cell) ? "-" : cell).collect(Collectors.joining()), "X");
        Position start = (drawn.black() | drawn.white()) == 0 ? Position.START : drawn;
        SortedMap<Integer, List<Square>> moves = new TreeMap<>();
        for (Square square : Square.values()) {
            String cell = cells.get(square.index());
            if (isNumber(cell)) {
                moves.computeIfAbsent(Integer.parseInt(cell), number -> new ArrayList<>())
                        .add(square);
            }
        }
        Replayer game = replay(start, moves);
        if (start.equals(Position.START)) {
            return game;
        }
        // From any other start, only the moves show who began.
        Replayer other = replay(start.withTurn(DiscColour.WHITE), moves);
        if (other.isSound() && game.isSound() && !other.position().equals(game.position())) {
            game.warn(RecordTexts.of("diagram.first-mover"));
        }
        return other.length() > game.length() ? other : game;
    }

    private static Replayer replay(Position start, SortedMap<Integer, List<Square>> moves) {
        Replayer game = new Replayer(start);
        int first = start.equals(Position.START) ? 1 : moves.firstKey();
        for (int number = first; number <= moves.lastKey(); number++) {
            List<Square> squares = moves.getOrDefault(number, List.of());
            if (squares.size() == 1) {
                game.play(squares.get(0));
            } else {
                game.damage(RecordTexts.of(squares.isEmpty() ? "diagram.missing" : "diagram.twice", number));
            }
        }
        return game;
    }
}
