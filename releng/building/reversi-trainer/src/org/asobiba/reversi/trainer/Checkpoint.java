package org.asobiba.reversi.trainer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file with all that a stopped training run needs to go on as if it had not stopped. */
record Checkpoint(Path file, Network network, Samples samples) {

    /** Fills the network and the samples from the file, if there is one, and gives the number of rounds done. */
    int restore() throws IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        if (Files.size(file) != size()) {
            throw new IOException(file + " is from a run of another size. Delete it to start again.");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer in =
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, size()).order(ByteOrder.LITTLE_ENDIAN);
            in.asLongBuffer().get(samples.words());
            in.position(Long.BYTES * samples.words().length).asFloatBuffer().get(network.weights());
            return in.getInt(size() - Integer.BYTES);
        }
    }

    void store(int rounds) throws IOException {
        Path fresh = file.resolveSibling(file.getFileName() + ".tmp");
        ByteBuffer out = ByteBuffer.allocate(size()).order(ByteOrder.LITTLE_ENDIAN);
        out.asLongBuffer().put(samples.words());
        out.position(Long.BYTES * samples.words().length).asFloatBuffer().put(network.weights());
        out.putInt(size() - Integer.BYTES, rounds);
        Files.write(fresh, out.array());
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private int size() {
        return Long.BYTES * samples.words().length + Float.BYTES * network.weights().length + Integer.BYTES;
    }
}
