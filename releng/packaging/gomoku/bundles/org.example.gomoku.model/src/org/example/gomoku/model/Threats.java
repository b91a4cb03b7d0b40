package org.example.gomoku.model;

import java.util.List;
import java.util.stream.IntStream;

/** Finds what a beginner overlooks. */
public final class Threats {
    private Threats() {}

    /**
     * The cells on which the other colour would next make five, or else a four that cannot be blocked. There are none if
     * the colour to move can win at once.
     */
    public static List<Integer> in(Position position) {
        SearchBoard board = new SearchBoard(position);
        int other = position.toMove().other().seat();
        if (board.has(position.toMove().seat(), 4)) {
            return List.of();
        }
        IntStream cells = board.has(other, 4)
                ? IntStream.of(board.cellsJoining(other, 4))
                : IntStream.of(board.cellsJoining(other, 3)).filter(cell -> makesOpenFour(board, cell, other));
        return cells.boxed().toList();
    }

    private static boolean makesOpenFour(SearchBoard board, int cell, int side) {
        board.put(cell, side);
        boolean twoWays = board.cellsJoining(side, 4).length > 1;
        board.lift(cell, side);
        return twoWays;
    }
}
