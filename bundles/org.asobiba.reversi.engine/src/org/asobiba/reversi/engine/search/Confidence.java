package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;

/** How sure an iteration of the endgame solver is, from least to most. */
enum Confidence {
    ROUGH(6, 17),
    LIKELY(9, 22),
    NEARLY_SURE(13, 26),
    EXACT(0, 0);

    private final int marginDiscs;
    private final int fewestEmpties;

    Confidence(int marginDiscs, int fewestEmpties) {
        this.marginDiscs = marginDiscs;
        this.fewestEmpties = fewestEmpties;
    }

    /** How far outside the window a shallow search must land for a line to be skipped. */
    int margin() {
        return marginDiscs * Weights.DISC;
    }

    /** Whether this iteration saves more than it costs with so many empty squares. */
    boolean paysAt(int empties) {
        return empties >= fewestEmpties;
    }

    int draft() {
        return ordinal() + 1;
    }
}
