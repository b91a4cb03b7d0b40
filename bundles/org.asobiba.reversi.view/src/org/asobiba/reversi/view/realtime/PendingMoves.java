package org.asobiba.reversi.view.realtime;

import java.util.EnumMap;
import java.util.Map;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.realtime.RealtimeBoard;

/** The discs that people hold over the board: a move shows at once, though it lands only on the next tick. */
final class PendingMoves {
    private final Map<DiscColour, Square> held = new EnumMap<>(DiscColour.class);

    /** Holds a disc over a square, if it could land there as the board stands. */
    void hold(RealtimeBoard board, DiscColour colour, Square square) {
        if (square.isIn(board.allowed(colour))) {
            held.put(colour, square);
        }
    }

    /** The move has landed, or has been refused. */
    void release(DiscColour colour) {
        held.remove(colour);
    }

    void releaseAll() {
        held.clear();
    }

    /** A game that the other side has just ended judges no more moves. */
    Map<DiscColour, Square> over(RealtimeBoard board) {
        return board.isOver() ? Map.of() : held;
    }
}
