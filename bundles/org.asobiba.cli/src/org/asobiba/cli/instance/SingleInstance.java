package org.asobiba.cli.instance;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;

/**
 * Opens the window, or hands the request to the one that is open. The lock is the operating system's, so it ends with
 * its process however that ends.
 */
public final class SingleInstance {
    private static final System.Logger LOG = System.getLogger(SingleInstance.class.getName());
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

    private final Path folder;
    private final Duration patience;

    /** The patience is for a window that holds the lock but is still opening, or already closing. */
    public SingleInstance(Path folder, Duration patience) {
        this.folder = folder;
        this.patience = patience;
    }

    /** The exit code of this launch, or nothing if another window is open and does not answer. */
    public OptionalInt show(WindowRequest request, Supplier<WindowOpener> opener) {
        FileChannel lockFile;
        try {
            lockFile = FileChannel.open(
                    Files.createDirectories(folder).resolve("window.lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            // Play goes on in a read-only folder, where two windows can do each other no harm.
            return OptionalInt.of(
                    new InstanceServer(folder).ring(request) ? 0 : opener.get().open(request, nobody -> {}));
        }
        try (lockFile;
                InstanceServer bell = new InstanceServer(folder)) {
            long deadline = System.nanoTime() + patience.toNanos();
            while (!take(lockFile)) {
                if (bell.ring(request)) {
                    return OptionalInt.of(0);
                }
                if (System.nanoTime() - deadline > 0) {
                    return OptionalInt.empty();
                }
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
            install(bell);
            return OptionalInt.of(opener.get().open(request, bell));
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The window's socket was not removed", e);
            return OptionalInt.of(0);
        }
    }

    private static boolean take(FileChannel lockFile) {
        try {
            return lockFile.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            // Some network file systems have no locks, which must not keep the player out.
            return true;
        }
    }

    private static void install(InstanceServer bell) {
        try {
            bell.install();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Later launches cannot reach this window: {0}", e.toString());
        }
    }
}
