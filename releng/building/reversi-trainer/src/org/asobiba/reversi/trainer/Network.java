package org.asobiba.reversi.trainer;

import static org.asobiba.reversi.engine.eval.Patterns.VIEWS;
import static org.asobiba.reversi.engine.eval.Weights.STAGES;
import static org.asobiba.reversi.engine.eval.Weights.UNITS;

import java.util.Arrays;
import java.util.Random;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/**
 * The network of {@link Weights} in floating point, fitted by stochastic gradient descent. Vectors are only ever
 * combined lane by lane, so the result does not depend on how wide the processor's are.
 */
final class Network {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

    /** An output of 1 is this value. A larger error counts as no larger, so that wild games do not rule the fit. */
    private static final float OUTPUT_SCALE = 16 * Weights.DISC;

    /** The output is the sum over eight views, and this keeps it near the size of one. */
    private static final float VIEW_SHARE = 0.25f;

    /** A stage's own weights meet every sample of that stage, so they take smaller steps. */
    private static final float STAGE_STEP = 0.1f;

    /** A slot that is in more than this share of the views takes smaller steps too. */
    private static final float COMMON = 0.0005f;

    /** The largest sum among the samples becomes this, which leaves room in a byte for a larger one. */
    private static final float LARGEST_SUM = 118;

    private static final int SURVEYED = 30_000;
    private static final int BIASES = Patterns.SLOTS * UNITS;
    private static final int OUTPUTS = BIASES + STAGES * UNITS;
    private static final int CONSTANTS = OUTPUTS + STAGES * UNITS;

    /** The slots, then each stage's biases, output weights and constant. */
    private final float[] weights = new float[CONSTANTS + STAGES];

    private final int[] sources = Patterns.sourceSlots();
    private final float[] steps = new float[Patterns.SLOTS];

    // What the last sample gave.
    private final Patterns patterns = new Patterns();
    private final int[] slots = new int[VIEWS * Patterns.COUNT];
    private final float[] sums = new float[VIEWS * UNITS];
    private final float[] active = new float[UNITS];
    private int stage;

    /** Everything that has been learned, to store or to restore. */
    float[] weights() {
        return weights;
    }

    /** Gives the units different starts. Rare slots stay at zero, where they do no harm until they are met. */
    void randomise(Samples samples, Random random) {
        survey(samples, random);
        for (int i = 0; i < BIASES; i++) {
            weights[i] = steps[i / UNITS] < 0.7f ? (random.nextFloat() - 0.5f) / 10 : 0;
        }
        for (int i = 0; i < STAGES * UNITS; i++) {
            weights[OUTPUTS + i] = i % 2 - 0.5f;
        }
    }

    /** Learns from so many samples, drawn at random, and gives their root mean square error in discs. */
    double fit(Samples samples, int count, float rate, Random random) {
        survey(samples, random);
        double squares = 0;
        for (int i = 0; i < count; i++) {
            int sample = samples.any(random);
            read(samples, sample);
            float error = samples.value(sample) / OUTPUT_SCALE - output();
            learn(rate * Math.max(-1, Math.min(1, error)));
            squares += error * error;
        }
        return Math.sqrt(squares / count) * OUTPUT_SCALE / Weights.DISC;
    }

    /** The weights in whole numbers, with each unit scaled to fill a byte on these samples. */
    RoundedNetwork rounded(Samples samples, Random random) {
        float[] scales = scales(samples, random);
        byte[] bytes = new byte[OUTPUTS];
        for (int slot = 0; slot < OUTPUTS / UNITS; slot++) {
            int source = slot < sources.length ? sources[slot] : slot;
            for (int unit = 0; unit < UNITS; unit++) {
                int rounded = (int) Math.rint(weights[UNITS * source + unit] * scales[unit]);
                bytes[UNITS * slot + unit] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, rounded));
            }
        }
        float one = OUTPUT_SCALE * (1 << Weights.OUTPUT_BITS);
        int[] outputs = new int[STAGES * UNITS];
        Arrays.setAll(outputs, at -> Math.round(one * VIEW_SHARE * weights[OUTPUTS + at] / scales[at % UNITS]));
        int[] constants = new int[STAGES];
        // The engine rounds down, so half a step is added here.
        Arrays.setAll(constants, at -> Math.round(one * weights[CONSTANTS + at]) + (1 << Weights.OUTPUT_BITS - 1));
        return new RoundedNetwork(bytes, outputs, constants);
    }

    private float[] scales(Samples samples, Random random) {
        float[] largest = new float[UNITS];
        Arrays.fill(largest, 0.1f);
        for (int i = 0; i < Math.min(SURVEYED, samples.added()); i++) {
            read(samples, samples.any(random));
            output();
            for (int at = 0; at < sums.length; at++) {
                largest[at % UNITS] = Math.max(largest[at % UNITS], Math.abs(sums[at]));
            }
        }
        for (int unit = 0; unit < UNITS; unit++) {
            largest[unit] = LARGEST_SUM / largest[unit];
        }
        return largest;
    }

    /** Sets each slot's step from how common it is. */
    private void survey(Samples samples, Random random) {
        Arrays.fill(steps, 0);
        long surveyed = Math.min(SURVEYED, samples.added());
        for (int i = 0; i < surveyed; i++) {
            read(samples, samples.any(random));
            for (int slot : slots) {
                steps[slot]++;
            }
        }
        for (int slot = 0; slot < steps.length; slot++) {
            steps[slot] = (float) (1 / Math.sqrt(1 + steps[slot] / (COMMON * VIEWS * surveyed)));
        }
    }

    private void read(Samples samples, int sample) {
        long own = samples.own(sample);
        long other = samples.other(sample);
        stage = Weights.stage(Bitboards.empties(own, other));
        patterns.read(own, other);
        patterns.setMoves(Bitboards.moves(own, other), Bitboards.moves(other, own));
        for (int corner = 0; corner < Patterns.CORNERS; corner++) {
            for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
                int slot = patterns.slot(pattern, corner);
                slots[2 * corner * Patterns.COUNT + pattern] = sources[slot];
                slots[(2 * corner + 1) * Patterns.COUNT + pattern] = sources[slot ^ 1];
            }
        }
    }

    private float output() {
        for (int unit = 0; unit < UNITS; unit += LANES.length()) {
            Arrays.fill(active, unit, unit + LANES.length(), 0);
            for (int view = 0; view < VIEWS; view++) {
                addUp(view, unit);
            }
        }
        float output = weights[CONSTANTS + stage];
        for (int unit = 0; unit < UNITS; unit++) {
            output += active[unit] * weights[OUTPUTS + UNITS * stage + unit];
        }
        return output;
    }

    private void addUp(int view, int unit) {
        FloatVector sum = load(weights, BIASES + UNITS * stage + unit);
        for (int i = view * Patterns.COUNT; i < (view + 1) * Patterns.COUNT; i++) {
            sum = sum.add(load(weights, UNITS * slots[i] + unit));
        }
        sum.intoArray(sums, UNITS * view + unit);
        sum.blend(0, sum.lt(0)).mul(VIEW_SHARE).add(load(active, unit)).intoArray(active, unit);
    }

    private void learn(float step) {
        for (int view = 0; view < VIEWS; view++) {
            for (int unit = 0; unit < UNITS; unit += LANES.length()) {
                learn(view, unit, step);
            }
        }
        for (int unit = 0; unit < UNITS; unit++) {
            weights[OUTPUTS + UNITS * stage + unit] += STAGE_STEP * step * active[unit];
        }
        weights[CONSTANTS + stage] += STAGE_STEP * step;
    }

    private void learn(int view, int unit, float step) {
        FloatVector change = load(weights, OUTPUTS + UNITS * stage + unit)
                .mul(step)
                .blend(0, load(sums, UNITS * view + unit).lt(0));
        int bias = BIASES + UNITS * stage + unit;
        change.mul(STAGE_STEP).add(load(weights, bias)).intoArray(weights, bias);
        for (int i = view * Patterns.COUNT; i < (view + 1) * Patterns.COUNT; i++) {
            int at = UNITS * slots[i] + unit;
            change.mul(steps[slots[i]]).add(load(weights, at)).intoArray(weights, at);
        }
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(LANES, values, at);
    }
}
