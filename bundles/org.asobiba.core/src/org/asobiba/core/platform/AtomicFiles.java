package org.asobiba.core.platform;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;

/** The three steps of which every change to a stored file is made. Tests override them to stop at each step. */
public class AtomicFiles {
    public static final AtomicFiles REAL = new AtomicFiles();

    /** Writes a draft through to the device. It alone can be left half done, and no draft is ever read. */
    public void writeDraft(Path draft, byte[] content) throws IOException {
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            ByteBuffer bytes = ByteBuffer.wrap(content);
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        }
    }

    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    /** Writes a file in UTF-8, whole or not at all. Its folder must exist. */
    public final void replace(Path file, String text) throws IOException {
        replace(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a file, whole or not at all. Its folder must exist. */
    public final void replace(Path file, byte[] content) throws IOException {
        // Not NAME.tmp: in a folder that the player chose, that may be one of their files, or too long a name.
        String hash =
                HexFormat.of().toHexDigits(String.valueOf(file.getFileName()).hashCode());
        Path draft = file.toAbsolutePath().resolveSibling("." + hash + ".tmp");
        try {
            writeDraft(draft, content);
            rename(draft, file);
        } catch (IOException e) {
            draft.toFile().delete();
            throw e;
        }
    }
}
