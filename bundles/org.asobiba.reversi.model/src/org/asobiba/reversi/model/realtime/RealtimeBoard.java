package org.asobiba.reversi.model.realtime;

import java.util.HashMap;
import java.util.Map;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A real-time game as it stands. Nothing is secret, so this is both the state and the view.
 *
 * @param position the discs; its side to move means nothing here
 * @param lastMoves where each colour that has moved last did so
 */
public record RealtimeBoard(RealtimeSettings settings, Position position, Map<DiscColour, Square> lastMoves) {
    /** A colour's last disc is safe until the board holds this many discs. */
    public static final int PROTECTED_BELOW = 32;

    /** Copies the last moves. */
    public RealtimeBoard {
        lastMoves = Map.copyOf(lastMoves);
    }

    /** The bitboard of the squares on which a colour may play now. */
    public long allowed(DiscColour colour) {
        return position.withTurn(colour).moveMask() & ~forbidden(colour);
    }

    /** The bitboard of the moves that only the last-disc rule denies a colour. */
    public long forbidden(DiscColour colour) {
        if (!settings.protectsLastDisc() || Bitboards.SQUARES - position.empties() >= PROTECTED_BELOW) {
            return 0;
        }
        long own = position.discs(colour);
        long other = position.discs(colour.opponent());
        long wipeOuts = 0;
        for (long moves = Bitboards.moves(own, other); moves != 0; moves &= moves - 1) {
            if (Bitboards.flips(own, other, Long.numberOfTrailingZeros(moves)) == other) {
                wipeOuts |= Long.lowestOneBit(moves);
            }
        }
        return wipeOuts;
    }

    /** Whether neither colour may play. */
    public boolean isOver() {
        return allowed(DiscColour.BLACK) == 0 && allowed(DiscColour.WHITE) == 0;
    }

    RealtimeBoard after(DiscColour colour, Square square) {
        Map<DiscColour, Square> moves = new HashMap<>(lastMoves);
        moves.put(colour, square);
        return new RealtimeBoard(settings, position.withTurn(colour).play(square), moves);
    }
}
