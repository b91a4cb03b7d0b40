package org.asobiba.concentration.model;

import java.util.List;

/**
 * A game, secrets and all.
 *
 * @param faces of every card
 * @param mismatchTicks until the mismatch on show closes
 * @param stopwatchTicks since the first pick
 * @param idleTurns in a row that ran out of time without a pick
 */
public record State(List<Integer> faces, Tableau tableau, int mismatchTicks, int stopwatchTicks, int idleTurns) {
    public State {
        faces = List.copyOf(faces);
    }

    boolean isStopwatchRunning() {
        boolean begun = tableau.turns() > 0 || !tableau.turn().open().isEmpty();
        return tableau.settings().timing().stopwatch() && begun;
    }
}
