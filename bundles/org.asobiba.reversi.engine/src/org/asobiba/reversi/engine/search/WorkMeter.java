package org.asobiba.reversi.engine.search;

import java.util.function.IntPredicate;

/** Counts one thread's work, and now and then asks whether it must stop. */
final class WorkMeter {
    private static final int WORK_BETWEEN_CHECKS = 2_000;
    static final Stopped STOPPED = new Stopped();

    private IntPredicate mustStop = work -> false;
    private int untilCheck = WORK_BETWEEN_CHECKS;
    private long nodes;

    /** Unwinds a search. It is thrown often and always caught, so it has no stack trace. */
    static final class Stopped extends RuntimeException {
        private Stopped() {
            super("The search must stop", null, false, false);
        }
    }

    void reset() {
        untilCheck = WORK_BETWEEN_CHECKS;
        nodes = 0;
    }

    /** The test is told how much work was done since it was last asked. */
    void stopWhen(IntPredicate test) {
        mustStop = test;
    }

    /** Counts positions that were visited, and the work that they took. */
    void spend(int positions, int work) {
        nodes += positions;
        untilCheck -= work;
        if (untilCheck < 0) {
            check();
        }
    }

    long nodes() {
        return nodes;
    }

    private void check() {
        untilCheck += WORK_BETWEEN_CHECKS;
        if (mustStop.test(WORK_BETWEEN_CHECKS)) {
            throw STOPPED;
        }
    }
}
