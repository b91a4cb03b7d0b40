package org.asobiba.reversi.study.library;

import java.util.List;
import org.asobiba.reversi.model.board.Square;

/**
 * What became of the games that reached a position.
 *
 * @param total all of them, with those that went no further
 * @param moves what was played next, the commonest first
 */
public record PositionReport(ResultCounts total, List<PlayedMove> moves) {
    /** Copies the moves. */
    public PositionReport {
        moves = List.copyOf(moves);
    }

    /** A move, and how the games with it ended. */
    public record PlayedMove(Square square, ResultCounts results) {}
}
