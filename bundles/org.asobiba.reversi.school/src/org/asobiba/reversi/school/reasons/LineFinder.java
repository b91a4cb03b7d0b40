package org.asobiba.reversi.school.reasons;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Plays a line on for {@link Reasons}. It blocks for a moment, and belongs to one thread. */
public final class LineFinder {

    private final Engine engine = new Engine(1, false);

    /** These legal moves, followed by the engine's for both sides until the line is as long as a reason can use. */
    public List<Square> extend(Position position, List<Square> moves) {
        List<Square> line = new ArrayList<>(moves);
        Position now = new Continuation(position, moves).end();
        while (line.size() < Explainer.HORIZON && !now.isOver()) {
            // This level stops at a depth, long before its time is up, so a position always gives the same line.
            Square next = engine.choose(
                            now, EngineLevel.SEVEN, EngineLevel.DEFAULT_TIME, new Dice(0), SearchMonitor.NONE)
                    .orElseThrow();
            line.add(next);
            now = now.play(next).passIfForced();
        }
        return List.copyOf(line);
    }
}
