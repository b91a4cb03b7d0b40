package org.asobiba.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folder where one process's Equinox keeps its caches. Each process locks a numbered area for itself, so processes
 * never share one, and a later process finds it warm. Nothing of the user's is kept here.
 */
final class WorkArea implements Closeable {
    private static final int KEPT_AREAS = 4;
    /** Several times what Equinox and SWT's native libraries take. */
    private static final long ROOM_NEEDED = 32L << 20;

    private final Path folder;
    private final Closeable release;

    private WorkArea(Path folder, Closeable release) {
        this.folder = folder;
        this.release = release;
    }

    /** A free area of the cache; or a temporary one, if the cache is unusable, full or all in use. */
    static WorkArea claim(Path cache, Installation installation, String fingerprint) throws IOException {
        Optional<WorkArea> kept = lockFreeArea(cache);
        if (kept.isPresent()) {
            try {
                kept.get().refresh(installation, fingerprint);
                return kept.get();
            } catch (IOException | UncheckedIOException unwritable) {
                kept.get().close();
            }
        }
        WorkArea area = temporary();
        installation.copySettingsTo(area.configuration());
        return area;
    }

    /** Has every area rebuilt at its next use. A process that is running in one is not disturbed. */
    static void expireAll(Path cache) {
        for (int number = 1; number <= KEPT_AREAS; number++) {
            stampOf(numbered(cache, number)).remove();
        }
    }

    Path folder() {
        return folder;
    }

    Path configuration() {
        return folder.resolve("configuration");
    }

    void expire() {
        stampOf(folder).remove();
    }

    @Override
    public void close() throws IOException {
        release.close();
    }

    private void refresh(Installation installation, String fingerprint) throws IOException {
        if (!stampOf(folder).matches(fingerprint)) {
            expire();
            deleteTree(folder);
            installation.copySettingsTo(configuration());
            stampOf(folder).write(fingerprint);
        }
    }

    private static Optional<WorkArea> lockFreeArea(Path cache) {
        cache.toFile().mkdirs();
        // Equinox puts this path into URLs without escaping it.
        boolean misread = cache.toString().matches("(?s).*[#?%].*");
        if (misread || cache.toFile().getUsableSpace() < ROOM_NEEDED) {
            return Optional.empty();
        }
        for (int number = 1; number <= KEPT_AREAS; number++) {
            Path folder = numbered(cache, number);
            try {
                FileChannel lock = FileChannel.open(cache.resolve(folder.getFileName() + ".lock"), CREATE, WRITE);
                if (tryLock(lock)) {
                    return Optional.of(new WorkArea(folder, lock));
                }
                lock.close();
            } catch (IOException readOnly) {
                break;
            }
        }
        return Optional.empty();
    }

    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException | OverlappingFileLockException notLockable) {
            return false;
        }
    }

    private static WorkArea temporary() throws IOException {
        Path folder = Files.createTempDirectory("asobiba-");
        // A hook, so that the folder also goes when the process is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(folder)));
        return new WorkArea(folder, () -> discard(folder));
    }

    private static void discard(Path folder) {
        try {
            deleteTree(folder);
        } catch (IOException | UncheckedIOException inUse) {
            // Windows cannot delete a loaded library. The system clears its temporary files in time.
        }
    }

    private static void deleteTree(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            }
        }
    }

    private static Path numbered(Path cache, int number) {
        return cache.resolve("equinox-" + number);
    }

    private static Stamp stampOf(Path folder) {
        return new Stamp(folder.resolve("stamp"));
    }
}
