package org.asobiba.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Copies and deletes whole folders. */
final class Folders {
    private Folders() {}

    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                copyFile(file, to.resolve(from.relativize(file)));
            }
        }
    }

    static void copyFile(Path file, Path copy) throws IOException {
        Files.createDirectories(copy.getParent());
        // Files.copy would carry over the read-only mode of a shared installation.
        Files.write(copy, Files.readAllBytes(file));
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows deletes no read-only file, and Java's archive is one.
                    path.toFile().setWritable(true);
                    Files.deleteIfExists(path);
                }
            }
        }
    }

    /** Deletes what can be deleted. */
    static void discard(Path folder) {
        try {
            delete(folder);
        } catch (IOException | UncheckedIOException inUse) {
            // Windows cannot delete a file that a process has loaded. A later run or the system clears it.
        }
    }
}
