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
import java.util.Optional;

/**
 * The folder where one process's Equinox keeps its caches. Each process locks a numbered area for itself, so processes
 * never share one, and a later process finds it warm. Nothing of the user's is kept here.
 */
final class WorkArea implements Closeable {
    private static final String CONFIGURATION = "configuration";
    private static final int KEPT_AREAS = 4;
    /** The free disk space that is asked for: several times what Equinox and SWT's native libraries take. */
    private static final long ROOM_NEEDED = 32L << 20;

    private final Path folder;
    private final Closeable release;

    private WorkArea(Path folder, Closeable release) {
        this.folder = folder;
        this.release = release;
    }

    /** A free area of the cache; or a temporary one, if the cache is unusable, full or all in use. */
    static WorkArea claim(Path cache, Installation installation, String fingerprint, boolean useHeadStart)
            throws IOException {
        Optional<WorkArea> kept = lockFreeArea(cache);
        if (kept.isPresent()) {
            try {
                kept.get().refresh(installation, fingerprint, useHeadStart);
                return kept.get();
            } catch (IOException | UncheckedIOException unwritable) {
                kept.get().close();
            }
        }
        WorkArea area = temporary();
        area.fill(installation, fingerprint, useHeadStart);
        return area;
    }

    /** Has every area rebuilt at its next use. A process that is running in one is not disturbed. */
    static void expireAll(Path cache) {
        for (int number = 1; number <= KEPT_AREAS; number++) {
            stampOf(numbered(cache, number)).remove();
        }
    }

    /** Whether work areas can be kept in a folder, which is made if need be. */
    static boolean isUsable(Path cache, long bytesNeeded) {
        cache.toFile().mkdirs();
        // Equinox puts this path into URLs without escaping it.
        boolean misread = cache.toString().matches("(?s).*[#?%].*");
        return !misread && cache.toFile().getUsableSpace() >= bytesNeeded;
    }

    /** The configuration of the first area, which a process gets when no other is running. */
    static Path firstConfiguration(Path cache) {
        return numbered(cache, 1).resolve(CONFIGURATION);
    }

    Path folder() {
        return folder;
    }

    Path configuration() {
        return folder.resolve(CONFIGURATION);
    }

    void expire() {
        stampOf(folder).remove();
    }

    @Override
    public void close() throws IOException {
        release.close();
    }

    private void refresh(Installation installation, String fingerprint, boolean useHeadStart) throws IOException {
        if (!stampOf(folder).matches(fingerprint)) {
            expire();
            Folders.delete(folder);
            fill(installation, fingerprint, useHeadStart);
            stampOf(folder).write(fingerprint);
        }
    }

    private void fill(Installation installation, String fingerprint, boolean useHeadStart) throws IOException {
        if (useHeadStart && installation.startupCache().fits(fingerprint)) {
            try {
                Folders.copy(installation.startupCache().configuration(), configuration());
            } catch (IOException | UncheckedIOException beingReplaced) {
                Folders.delete(configuration());
            }
        }
        Files.createDirectories(configuration());
    }

    private static Optional<WorkArea> lockFreeArea(Path cache) {
        if (!isUsable(cache, ROOM_NEEDED)) {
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
        // A shutdown hook, so that the folder also goes when the process is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.discard(folder)));
        return new WorkArea(folder, () -> Folders.discard(folder));
    }

    private static Path numbered(Path cache, int number) {
        return cache.resolve("equinox-" + number);
    }

    private static BuildStamp stampOf(Path folder) {
        return new BuildStamp(folder.resolve("stamp"));
    }
}
