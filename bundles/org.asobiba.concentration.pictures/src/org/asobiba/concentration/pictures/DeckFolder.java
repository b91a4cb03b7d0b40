package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.platform.TextFiles;

/** Where the store's files lie, and how one is written. */
record DeckFolder(Path root, AtomicFiles files) {
    static final String TEXT = ".txt";

    /** A process may hold a file's lock only once, so its own threads queue here first. */
    private static final Object THREADS = new Object();

    Path media() {
        return root.resolve("media");
    }

    Path drafts() {
        return root.resolve("drafts");
    }

    Path kept() {
        return root.resolve("kept");
    }

    /** A name is text for people, and never becomes part of a path. */
    static Path named(Path folder, String name, String extension) {
        return folder.resolve(UUID.nameUUIDFromBytes(DeckName.tidy(name).getBytes(StandardCharsets.UTF_8)) + extension);
    }

    static List<Path> list(Path folder, String extension) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.toString().endsWith(extension) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static String text(Path file) {
        return TextFiles.decode(TextFiles.bytes(file, DeckText.MEGABYTES));
    }

    void write(Path file, AtomicFiles.Content content) throws IOException {
        Files.createDirectories(file.getParent());
        files.replace(file, content);
    }

    /** Makes a change while no other thread or process makes one. Changes may nest. */
    void change(Change change) throws IOException {
        if (Thread.holdsLock(THREADS)) {
            change.run();
            return;
        }
        synchronized (THREADS) {
            Files.createDirectories(root);
            try (FileChannel lock =
                    FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                change.run();
            }
        }
    }

    /** Some writes and deletions. */
    @FunctionalInterface
    interface Change {
        void run() throws IOException;
    }
}
