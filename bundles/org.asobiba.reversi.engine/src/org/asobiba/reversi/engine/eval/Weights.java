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
    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long TWO_UNITS = 0xFFFF_0000_FFFFL;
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
        int[] picked = patterns.slots();
        long[] sums = patterns.sums;
        for (int view = 0; view < Patterns.VIEWS; view++) {
            addUp(picked, view, stage, sums);
        }
        long total = 0;
        for (int word = 0; word < WORDS; word++) {
            total += weigh(sums, word, UNITS / 2 * stage + 4 * word);
        }
        int value = (int) (total >> 32) + constants[stage] >> OUTPUT_BITS;
        return Math.max(-LIMIT, Math.min(LIMIT, value));
    }

    /** The last word is read second, which lets the compiler drop the checks of the two between. */
    private void addUp(int[] picked, int view, int stage, long[] sums) {
        long[] table = slots;
        long first = biases[WORDS * stage];
        long fourth = biases[WORDS * stage + 3];
        long second = biases[WORDS * stage + 1];
        long third = biases[WORDS * stage + 2];
        int from = (view >> 1) * Patterns.COUNT;
        for (int pattern = from; pattern < from + Patterns.COUNT; pattern++) {
            int at = WORDS * (picked[pattern] ^ view & 1);
            first += table[at];
            fourth += table[at + 3];
            second += table[at + 1];
            third += table[at + 2];
        }
        sums[WORDS * view] = positive(first);
        sums[WORDS * view + 3] = positive(fourth);
        sums[WORDS * view + 1] = positive(second);
        sums[WORDS * view + 2] = positive(third);
    }

    private static long positive(long sums) {
        long signs = sums & SIGNS;
        return sums & signs - (signs >>> 7);
    }

    /** Eight units' share of the output, in the upper half. Two views fit in a byte, and all of them in two. */
    private long weigh(long[] sums, int word, int at) {
        long even = 0;
        long odd = 0;
        for (int corner = 0; corner < Patterns.CORNERS; corner++) {
            long both = sums[2 * WORDS * corner + word] + sums[2 * WORDS * corner + WORDS + word];
            even += both & EVEN_BYTES;
            odd += both >>> 8 & EVEN_BYTES;
        }
        return (even & TWO_UNITS) * outputs[at]
                + (odd >>> 16 & TWO_UNITS) * outputs[at + 3]
                + (odd & TWO_UNITS) * outputs[at + 1]
                + (even >>> 16 & TWO_UNITS) * outputs[at + 2];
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
