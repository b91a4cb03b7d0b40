package org.asobiba.reversi.school.reasons;

import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;

/** The parts of the board that players speak of, as bitboards. */
public final class Areas {
    private static final long TOP_AND_BOTTOM = 0x7E00_0000_0000_007EL;
    private static final long SIDES = 0x0081_8181_8181_8100L;

    private Areas() {}

    static long empty(Position position) {
        return ~(position.black() | position.white());
    }

    /** The empty squares that are joined to this empty one, diagonally too, and itself. */
    public static long region(Position position, Square square) {
        long region = square.bit();
        for (long before = 0; region != before; ) {
            before = region;
            region = Bitboards.around(region) & empty(position);
        }
        return region;
    }

    /** The opponent's two discs between which this move lands on an edge, or none unless both stay unturned. */
    public static long wedged(Position position, Square move) {
        int step = move.isIn(SIDES) ? Square.SIDE : 1;
        long pair = move.bit() << step | move.bit() >>> step;
        long kept = position.other() & ~position.flips(move);
        return move.isIn(TOP_AND_BOTTOM | SIDES) && (kept & pair) == pair ? pair : 0;
    }

    /** The discs that this move turns which then touch an empty square. */
    static long turnedFrontier(Position position, Square move) {
        return position.flips(move) & Bitboards.around(empty(position) & ~move.bit());
    }

    /** The mover's discs that this move makes stable. */
    public static long madeStable(Position position, Square move) {
        Position after = position.play(move);
        return StableDiscs.of(after) & after.other() & ~StableDiscs.of(position);
    }

    static Square first(long squares) {
        return Square.of(Long.numberOfTrailingZeros(squares));
    }
}
