package org.asobiba.concentration.model;

import java.util.List;

/**
 * A game, secrets and all.
 *
 * @param faces of every card
 * @param waitTicks until the mismatch or the preview on show closes
 * @param stopwatchTicks since the first pick
 * @param idleTurns in a row that ran out of time without a pick
 */
public record MemoryState(List<Integer> faces, PublicState view, int waitTicks, int stopwatchTicks, int idleTurns) {
    public MemoryState {
        faces = List.copyOf(faces);
    }

    boolean isStopwatchRunning() {
        boolean begun = view.turns() > 0 || !view.turn().open().isEmpty();
        return view.settings().timing().stopwatch() && begun;
    }
}
