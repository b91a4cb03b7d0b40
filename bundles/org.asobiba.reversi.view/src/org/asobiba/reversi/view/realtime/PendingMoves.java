package org.asobiba.reversi.view.realtime;

import java.util.EnumMap;
import java.util.Map;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.realtime.RealtimeBoard;

/** Moves that people have made and the rules will judge on the next tick. They are drawn at once, so a click feels instant. */
final class PendingMoves {
    private final Map<DiscColour, Square> held = new EnumMap<>(DiscColour.class);

    /** Notes a move, if it is legal as the board stands. */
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

    /** The moves to draw. There are none once the game is over, since no tick will come to judge them. */
    Map<DiscColour, Square> over(RealtimeBoard board) {
        return board.isOver() ? Map.of() : held;
    }
}
