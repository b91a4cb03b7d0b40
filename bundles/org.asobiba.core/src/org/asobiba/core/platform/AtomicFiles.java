package org.asobiba.core.platform;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** The three steps of which every change to a stored file is made. Tests override them to stop at each step. */
public class AtomicFiles {
    public static final AtomicFiles REAL = new AtomicFiles();

    /** How the name of every draft ends. */
    public static final String DRAFT = ".tmp";

    /** Writes a draft through to the device. It alone can be left half done, and no draft is ever read. */
    public void writeDraft(Path draft, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(false);
        }
    }

    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    /** Writes a file, whole or not at all. Its folder must exist. */
    public final void replace(Path file, Content content) throws IOException {
        // Not NAME.tmp, which may be one of the player's own files, or another process's draft.
        replace(file, file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + DRAFT), content);
    }

    /** The same for a file with one writer, whose next write takes over any draft that a kill left. */
    public final void replace(Path file, Path draft, Content content) throws IOException {
        try {
            writeDraft(draft, content);
            rename(draft, file);
        } finally {
            draft.toFile().delete();
        }
    }

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Content {
        /** Text in UTF-8. */
        static Content of(String text) {
            return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
        }

        /** It must leave the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }
}
