package org.asobiba.reversi.trainer;

import static org.asobiba.reversi.engine.eval.Weights.STAGES;
import static org.asobiba.reversi.engine.eval.Weights.UNITS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;

/**
 * The network in whole numbers. It evaluates as {@link Weights} does, but with Java's incubating vector API, which is
 * much quicker and which the product cannot ask for.
 */
final class RoundedNetwork {
    private static final int BIASES = Patterns.SLOTS * UNITS;
    private static final int INTS = UNITS / Integer.BYTES;

    /** The slots, and then each stage's biases. */
    private final byte[] bytes;

    private final int[] outputs;
    private final int[] constants;

    /** The output weights of every fourth unit side by side, as those units lie in a vector of {@code int}s. */
    private final int[] interleaved;

    RoundedNetwork(byte[] bytes, int[] outputs, int[] constants) {
        this.bytes = bytes;
        this.outputs = outputs;
        this.constants = constants;
        interleaved = new int[outputs.length];
        Arrays.setAll(interleaved, at -> outputs[at - at % UNITS + at % INTS * Integer.BYTES + at % UNITS / INTS]);
    }

    int evaluate(Patterns patterns, int empties) {
        int stage = Weights.stage(empties);
        int sum = constants[stage];
        for (int corner = 0; corner < Patterns.CORNERS; corner++) {
            sum += corner(patterns, corner, stage);
        }
        return Math.max(-Weights.LIMIT, Math.min(Weights.LIMIT, sum >> Weights.OUTPUT_BITS));
    }

    /** Adds to every value at one stage. */
    void raise(int empties, double value) {
        constants[Weights.stage(empties)] += (int) Math.round(value * (1 << Weights.OUTPUT_BITS));
    }

    /** The form that {@link Weights} unpacks. */
    byte[] stored() {
        int[] sources = Patterns.sourceSlots();
        ByteBuffer out = ByteBuffer.allocate(bytes.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int slot = 0; slot < sources.length; slot++) {
            out.put(bytes, UNITS * slot, sources[slot] == slot ? UNITS : 0);
        }
        for (int stage = 0; stage < STAGES; stage++) {
            out.put(bytes, BIASES + UNITS * stage, UNITS);
            Arrays.stream(outputs, UNITS * stage, UNITS * (stage + 1)).forEach(out::putInt);
            out.putInt(constants[stage]);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private int corner(Patterns patterns, int corner, int stage) {
        ByteVector first = load(BIASES + UNITS * stage);
        ByteVector second = first;
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            int slot = patterns.slot(pattern, corner);
            first = first.add(load(UNITS * slot));
            second = second.add(load(UNITS * (slot ^ 1)));
        }
        IntVector units = first.max((byte) 0).add(second.max((byte) 0)).reinterpretAsInts();
        return weigh(units, stage, 0)
                .add(weigh(units, stage, 1))
                .add(weigh(units, stage, 2))
                .add(weigh(units, stage, 3))
                .reduceLanes(VectorOperators.ADD);
    }

    private IntVector weigh(IntVector units, int stage, int place) {
        return units.lanewise(VectorOperators.LSHR, Byte.SIZE * place)
                .and(0xFF)
                .mul(IntVector.fromArray(IntVector.SPECIES_256, interleaved, UNITS * stage + INTS * place));
    }

    private ByteVector load(int at) {
        return ByteVector.fromArray(ByteVector.SPECIES_256, bytes, at);
    }
}
