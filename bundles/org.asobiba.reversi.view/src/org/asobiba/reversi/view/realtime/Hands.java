package org.asobiba.reversi.view.realtime;

import java.util.EnumMap;
import java.util.Map;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.realtime.RealtimeBoard;

/** The discs that people hold over the board: a move shows at once, though it lands only on the next tick. */
final class Hands {
    private final Map<Colour, Square> held = new EnumMap<>(Colour.class);

    /** Holds a disc over a square, if it could land there as the board stands. */
    void reach(RealtimeBoard board, Colour colour, Square square) {
        if (square.isIn(board.allowed(colour))) {
            held.put(colour, square);
        }
    }

    /** The move has landed, or has been refused. */
    void release(Colour colour) {
        held.remove(colour);
    }

    void releaseAll() {
        held.clear();
    }

    /** A game that the other side has just ended judges no more moves. */
    Map<Colour, Square> over(RealtimeBoard board) {
        return board.isOver() ? Map.of() : held;
    }
}
