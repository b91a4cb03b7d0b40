package org.asobiba.reversi.school.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.Solver;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.Continuation;

/**
 * Exact values and lines for short endings. Of equal moves it takes the first from a1, so nothing that it says depends
 * on the engine's weights. It belongs to one thread.
 */
public final class PerfectPlay {
    private final Solver solver = new Solver();

    /** The mover's final lead after each legal move, best first. */
    public List<MoveValue> values(Position position) {
        return solver.values(position).stream()
                .sorted(Comparator.comparingDouble((MoveValue value) -> 0 - value.discs())
                        .thenComparing(MoveValue::square))
                .toList();
    }

    /** A best move in a position that has one. */
    public Square best(Position position) {
        return values(position).get(0).square();
    }

    /** This move and then the best for both sides, to the end of the game. */
    public Continuation line(Position position, Square first) {
        List<Square> moves = new ArrayList<>(List.of(first));
        Position now = position.play(first).passIfForced();
        while (!now.isOver()) {
            Square next = best(now);
            moves.add(next);
            now = now.play(next).passIfForced();
        }
        return new Continuation(position, moves);
    }

    /** The best for both sides, to the end of the game. */
    public Continuation line(Position position) {
        return line(position, best(position));
    }
}
