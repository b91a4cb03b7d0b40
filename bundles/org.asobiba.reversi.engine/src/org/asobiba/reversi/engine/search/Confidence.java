package org.asobiba.reversi.engine.search;

/** How sure an iteration of the endgame solver is, from least to most. */
enum Confidence {
    ROUGH(1.1, 16),
    LIKELY(2.0, 19),
    NEARLY_SURE(2.8, 27),
    EXACT(0, 0);

    private final double deviations;
    private final int fewestEmpties;

    Confidence(double deviations, int fewestEmpties) {
        this.deviations = deviations;
        this.fewestEmpties = fewestEmpties;
    }

    /** How far outside the window a shallow search must land for a line to be skipped. */
    int margin() {
        return ProbCut.marginToEnd(deviations);
    }

    /** Whether this iteration saves more than it costs with so many empty squares. */
    boolean paysAt(int empties) {
        return empties >= fewestEmpties;
    }

    int draft() {
        return ordinal() + 1;
    }
}
