package org.asobiba.reversi.schooltools;

import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Plays as a person might, by a few rules of thumb and a short look ahead. It uses nothing of the engine, so its games
 * and its errors stay the same when the engine is trained again.
 */
enum ModelPlayer {
    /** Wants discs and corners. */
    COUNTER(1, 0),
    /** Wants moves and corners, and keeps off the squares diagonally beside an empty corner. */
    POSITIONAL(0, 2);

    private static final int CORNER = 8;
    private static final int WON = 1000;
    private static final long DIAGONALS = 0x0042_0000_0000_4200L;

    private final int disc;
    private final int mobility;

    ModelPlayer(int disc, int mobility) {
        this.disc = disc;
        this.mobility = mobility;
    }

    /** What each legal move seems to be worth after looking so many moves ahead, in the order of the squares. */
    int[] values(Position position, int depth) {
        return position.legalMoves().stream()
                .map(position::play)
                .mapToInt(after -> -search(after.own(), after.other(), depth - 1, -2 * WON, 2 * WON))
                .toArray();
    }

    /** The move that seems best when each value is misjudged by up to so much. */
    static Square pick(Position position, int[] values, int error, Dice dice) {
        int best = 0;
        int bestSeen = Integer.MIN_VALUE;
        for (int index = 0; index < values.length; index++) {
            int seen = 100 * values[index] + dice.nextInt(200 * error);
            if (seen > bestSeen) {
                best = index;
                bestSeen = seen;
            }
        }
        return position.legalMoves().get(best);
    }

    private int search(long own, long other, int depth, int alpha, int beta) {
        long moves = Bitboards.moves(own, other);
        if (moves == 0 && Bitboards.moves(other, own) == 0) {
            return WON * Integer.signum(Bitboards.finalLead(own, other));
        }
        if (depth == 0) {
            return worth(own, other) - worth(other, own);
        }
        if (moves == 0) {
            return -search(other, own, depth, -beta, -alpha);
        }
        int best = alpha;
        for (long rest = moves; rest != 0 && best < beta; rest &= rest - 1) {
            long flips = Bitboards.flips(own, other, Long.numberOfTrailingZeros(rest));
            best = Math.max(
                    best, -search(other & ~flips, own | flips | Long.lowestOneBit(rest), depth - 1, -beta, -best));
        }
        return best;
    }

    private int worth(long own, long other) {
        long risky = Bitboards.around(Bitboards.CORNERS & ~(own | other)) & DIAGONALS;
        return disc * Long.bitCount(own)
                + CORNER * Long.bitCount(own & Bitboards.CORNERS)
                + mobility * (Long.bitCount(Bitboards.moves(own, other)) - 3 * Long.bitCount(own & risky));
    }
}
