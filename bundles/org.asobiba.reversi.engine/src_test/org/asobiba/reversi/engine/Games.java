package org.asobiba.reversi.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Positions for tests, and the plainest possible solver to hold the engine against. */
public final class Games {
    private Games() {}

    /** A position after random play with this many empty squares, in which the mover has a move. */
    public static Position random(long seed, int empties) {
        Dice dice = new Dice(seed);
        Position position = Position.START;
        while (position.empties() > empties) {
            position = position.play(dice.pick(position.legalMoves()).orElseThrow())
                    .passIfForced();
            position = position.isOver() ? Position.START : position;
        }
        return position;
    }

    /** The mover's lead after perfect play, by minimax with no pruning. */
    public static int minimax(Position position) {
        if (position.isOver()) {
            return position.officialLead(position.toMove());
        }
        if (position.mustPass()) {
            return -minimax(position.pass());
        }
        int best = Integer.MIN_VALUE;
        for (Square move : position.legalMoves()) {
            best = Math.max(best, -minimax(position.play(move)));
        }
        return best;
    }

    /** The same by alpha-beta, which shares no table, evaluation or cut-off with the engine.  */
    public static int alphaBeta(Position position, int alpha, int beta) {
        if (position.moveMask() == 0) {
            return position.isOver()
                    ? position.officialLead(position.toMove())
                    : -alphaBeta(position.pass(), -beta, -alpha);
        }
        List<Position> next = new ArrayList<>();
        position.legalMoves().forEach(move -> next.add(position.play(move)));
        next.sort(Comparator.comparingInt(after -> Long.bitCount(after.moveMask())));
        int best = alpha;
        for (int index = 0; index < next.size() && best < beta; index++) {
            best = Math.max(best, -alphaBeta(next.get(index), -beta, -best));
        }
        return best;
    }
}
