package org.asobiba.reversi.engine.bots;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Plays by a fixed ranking of the squares: the best class of squares that has a move, then the most flips, then chance. */
final class TablePlayer {
    /** The top-left quarter, by row. Lower is better, and the other quarters mirror it. */
    private static final int[][] RANKS = {{0, 6, 2, 1}, {6, 6, 5, 4}, {2, 5, 2, 3}, {1, 4, 3, 3}};

    private TablePlayer() {}

    /** One of the {@link #choices}, each as likely as the next. */
    static Optional<Square> choose(Position position, List<Square> allowed, Dice dice) {
        return dice.pick(choices(position, allowed));
    }

    /** Those of the allowed moves that it holds to be equally best for the side to move. */
    static List<Square> choices(Position position, List<Square> allowed) {
        Comparator<Square> bestFirst = Comparator.comparingInt(TablePlayer::rank)
                .thenComparingInt(square -> -Long.bitCount(position.flips(square)));
        if (allowed.isEmpty()) {
            return allowed;
        }
        Square best = Collections.min(allowed, bestFirst);
        return allowed.stream()
                .filter(square -> bestFirst.compare(square, best) == 0)
                .toList();
    }

    private static int rank(Square square) {
        return RANKS[fromEdge(square.row())][fromEdge(square.column())];
    }

    private static int fromEdge(int line) {
        return Math.min(line, Square.SIDE - 1 - line);
    }
}
