package org.asobiba.reversi.engine.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;

/**
 * The evaluation: a small neural network over {@link Patterns}. Each of the eight views adds up {@link #UNITS} numbers
 * from each of its patterns and keeps the sums that are positive. The stage of the game says what each sum is worth.
 *
 * <p>A weight is a byte, and a {@code long} adds eight at once. The trainer scales each unit so that its sum stays
 * within a byte too. A sum that overflows all the same only makes one estimate poor.
 */
public final class Weights {
    /** The value of a lead of one disc. */
    public static final int DISC = 8;

    /** How many numbers a slot holds. */
    public static final int UNITS = 32;

    /** There is a stage for each count of empty squares from 1 on. */
    public static final int STAGES = 60;

    /** The output weights have this many bits more than a value. */
    public static final int OUTPUT_BITS = 12;

    /** An estimate stays short of a wipe-out, so that a real one is always preferred. */
    public static final int LIMIT = 64 * DISC - 1;

    private static final int WORDS = UNITS / Long.BYTES;
    private static final long SIGNS = 0x8080_8080_8080_8080L;
    private static final long TWO_UNITS = 0xFF_0000_00FFL;
    private static final int BUFFER_BYTES = 1 << 16;

    private final long[] slots = new long[Patterns.SLOTS * WORDS];

    /** These have 128 added to each byte, so that a sum is positive where its top bit is set. */
    private final long[] biases = new long[STAGES * WORDS];

    /** Two units' weights in each, placed so that one multiplication adds both products in the upper half. */
    private final long[] outputs = new long[STAGES * UNITS / 2];

    private final int[] constants = new int[STAGES];

    /**
     * Unpacks stored weights, which are little-endian: the bytes of each slot that is its own source, and then for
     * each stage its biases as bytes, and its output weights and its constant as {@code int}s.
     */
    public Weights(byte[] stored) {
        ByteBuffer in = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        long[] words = new long[(stored.length - STAGES * (UNITS + Integer.BYTES * (UNITS + 1))) / Long.BYTES];
        in.asLongBuffer().get(words);
        in.position(words.length * Long.BYTES);
        spread(words);
        int[] weights = new int[UNITS];
        for (int stage = 0; stage < STAGES; stage++) {
            for (int word = 0; word < WORDS; word++) {
                biases[WORDS * stage + word] = in.getLong() ^ SIGNS;
            }
            for (int unit = 0; unit < UNITS; unit++) {
                weights[unit] = in.getInt();
            }
            for (int pair = 0; pair < UNITS / 2; pair++) {
                int unit = pair / 4 * 8 + pair % 4;
                outputs[UNITS / 2 * stage + pair] = ((long) weights[unit] << 32) + weights[unit + 4];
            }
            constants[stage] = in.getInt();
        }
    }

    /** The weights that ship with the engine, read on first use. */
    public static Weights trained() {
        return Trained.WEIGHTS;
    }

    /** The stage of a position with this many empty squares, of which there is one at least. */
    public static int stage(int empties) {
        return Math.min(empties, STAGES) - 1;
    }

    /** The mover's expected lead at the end of the game. The mover must have a move. */
    public int evaluate(Position position) {
        Patterns patterns = new Patterns();
        patterns.read(position.own(), position.other());
        patterns.setMoves(position.moveMask(), Bitboards.moves(position.other(), position.own()));
        return evaluate(patterns, position.empties());
    }

    /** The same from patterns, which must have been given the moves. */
    public int evaluate(Patterns patterns, int empties) {
        int stage = stage(empties);
        long sum = 0;
        for (int corner = 0; corner < Patterns.CORNERS; corner++) {
            sum += corner(patterns, corner, stage);
        }
        int value = (int) (sum >> 32) + constants[stage] >> OUTPUT_BITS;
        return Math.max(-LIMIT, Math.min(LIMIT, value));
    }

    /** The sums are variables and not an array, so that they stay in registers. */
    private long corner(Patterns patterns, int corner, int stage) {
        long[] table = slots;
        long first0 = biases[WORDS * stage];
        long first1 = biases[WORDS * stage + 1];
        long first2 = biases[WORDS * stage + 2];
        long first3 = biases[WORDS * stage + 3];
        long second0 = first0;
        long second1 = first1;
        long second2 = first2;
        long second3 = first3;
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            int at = WORDS * patterns.slot(pattern, corner);
            first0 += table[at];
            first3 += table[at + 3];
            first1 += table[at + 1];
            first2 += table[at + 2];
            at ^= WORDS;
            second0 += table[at];
            second3 += table[at + 3];
            second1 += table[at + 1];
            second2 += table[at + 2];
        }
        int at = UNITS / 2 * stage;
        return weigh(positive(first0) + positive(second0), at)
                + weigh(positive(first1) + positive(second1), at + 4)
                + weigh(positive(first2) + positive(second2), at + 8)
                + weigh(positive(first3) + positive(second3), at + 12);
    }

    private static long positive(long sums) {
        long signs = sums & SIGNS;
        return sums & signs - (signs >>> 7);
    }

    private long weigh(long units, int at) {
        return (units & TWO_UNITS) * outputs[at]
                + (units >>> 24 & TWO_UNITS) * outputs[at + 3]
                + (units >>> 8 & TWO_UNITS) * outputs[at + 1]
                + (units >>> 16 & TWO_UNITS) * outputs[at + 2];
    }

    private void spread(long[] words) {
        int[] sources = Patterns.sourceSlots();
        if (WORDS
                        * IntStream.range(0, sources.length)
                                .filter(slot -> sources[slot] == slot)
                                .count()
                != words.length) {
            throw new IllegalArgumentException("The weights were trained for other patterns");
        }
        int next = 0;
        for (int slot = 0; slot < sources.length; slot++) {
            for (int word = 0; word < WORDS && sources[slot] == slot; word++) {
                // A negative byte borrows from the next, so that plain addition gives each byte its own sum.
                slots[WORDS * slot + word] = (words[next++] ^ SIGNS) - SIGNS;
            }
        }

        for (int slot = 1; slot < sources.length; slot += 2) {
            System.arraycopy(slots, WORDS * sources[slot], slots, WORDS * slot, WORDS);
        }
    }

    private static final class Trained {
        static final Weights WEIGHTS = load();

        private static Weights load() {
            try (InputStream in = new GZIPInputStream(Weights.class.getResourceAsStream("weights.bin"), BUFFER_BYTES)) {
                return new Weights(in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
