package org.asobiba.reversi.engine.eval;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Stores weights: gzip over one byte for each pattern, stage by stage, with mirror images left out. */
public final class WeightsFile {
    private static final String RESOURCE = "weights.bin";
    private static final int BUFFER_BYTES = 1 << 16;

    private WeightsFile() {}

    /** The weights that ship with the engine, read on first use. */
    public static Weights trained() {
        return Trained.WEIGHTS;
    }

    /** Reads what {@link #write} wrote. */
    public static Weights read(InputStream source) throws IOException {
        int[] mirrors = Patterns.mirrorSlots();
        int[] slots = storedSlots(mirrors);
        byte[] stored = new byte[slots.length];
        Weights weights = new Weights();
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(source, BUFFER_BYTES))) {
            for (int stage = 0; stage < Weights.STAGES; stage++) {
                in.readFully(stored);
                spread(stored, slots, mirrors, weights.table(stage));
            }
            if (in.read() >= 0) {
                throw new IOException("The weights were trained for other patterns");
            }
        }
        return weights;
    }

    /** Writes the weights and closes the stream. */
    public static void write(Weights weights, OutputStream target) throws IOException {
        int[] slots = storedSlots(Patterns.mirrorSlots());
        byte[] stored = new byte[slots.length];
        try (OutputStream out = new GZIPOutputStream(target, BUFFER_BYTES)) {
            for (int stage = 0; stage < Weights.STAGES; stage++) {
                for (int i = 0; i < slots.length; i++) {
                    stored[i] = weights.table(stage)[slots[i]];
                }
                out.write(stored);
            }
        }
    }

    private static int[] storedSlots(int[] mirrors) {
        return IntStream.range(0, mirrors.length)
                .filter(slot -> slot <= mirrors[slot])
                .toArray();
    }

    private static void spread(byte[] stored, int[] slots, int[] mirrors, byte[] table) {
        for (int i = 0; i < slots.length; i++) {
            table[slots[i]] = stored[i];
            table[mirrors[slots[i]]] = stored[i];
        }
    }

    private static final class Trained {
        static final Weights WEIGHTS = load();

        private static Weights load() {
            try (InputStream in = WeightsFile.class.getResourceAsStream(RESOURCE)) {
                if (in == null) {
                    throw new IOException(RESOURCE + " is missing from the engine's bundle");
                }
                return read(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
