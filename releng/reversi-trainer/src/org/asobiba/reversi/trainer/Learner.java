package org.asobiba.reversi.trainer;

import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;

/** Moves weights toward a target by gradient descent. It keeps them precise, and the players see them rounded. */
final class Learner {
    private final Weights weights = new Weights();
    private final float[][] precise = new float[Weights.STAGES][Patterns.TABLE_SIZE];
    private final int[] mirrors = Patterns.mirrorSlots();
    private int sharedBands = 1;

    Weights weights() {
        return weights;
    }

    /** Lets this many neighbouring bands use the tables of the first, after each has taken what it learned so far. */
    void shareBands(int bands) {
        for (int stage = 0; stage < Weights.STAGES; stage++) {
            int shared = sharedStage(stage);
            System.arraycopy(precise[shared], 0, precise[stage], 0, Patterns.TABLE_SIZE);
            System.arraycopy(weights.table(shared), 0, weights.table(stage), 0, Patterns.TABLE_SIZE);
        }
        sharedBands = bands;
    }

    int evaluate(Patterns patterns, int empties) {
        return weights.evaluate(patterns, sharedStage(Weights.stage(empties)));
    }

    /** Learns that a position is worth {@code target}, and returns how far off the weights were. */
    double learn(Patterns patterns, int empties, double target, double rate) {
        int stage = sharedStage(Weights.stage(empties));
        double error = target - weights.evaluate(patterns, stage);
        float step = (float) (rate * error);
        float[] values = precise[stage];
        byte[] rounded = weights.table(stage);
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            int slot = patterns.slot(pattern);
            int mirror = mirrors[slot];
            int kept = Math.min(slot, mirror);
            values[kept] += step;
            if (Math.abs(values[kept]) > Byte.MAX_VALUE) {
                values[kept] = Math.copySign(Byte.MAX_VALUE, values[kept]);
            }
            rounded[slot] = (byte) Math.rint(values[kept]);
            rounded[mirror] = rounded[slot];
        }
        return error;
    }

    private int sharedStage(int stage) {
        return stage - stage % (2 * sharedBands) + stage % 2;
    }
}
