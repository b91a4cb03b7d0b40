package org.asobiba.cli.instance;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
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
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

    private final RequestFiles files;
    private final Duration timeout;

    /** The timeout is how long to wait for a window that holds the lock but is still opening, or already closing. */
    public SingleInstance(Path folder, Duration timeout) {
        files = new RequestFiles(folder, Clock.systemUTC());
        this.timeout = timeout;
    }

    /** The exit code of this launch, or nothing if another window is open and does not answer. */
    public OptionalInt show(WindowRequest request, Supplier<WindowOpener> opener) {
        FileChannel lockFile;
        try {
            lockFile = FileChannel.open(
                    Files.createDirectories(files.folder()).resolve("window.lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            // Play goes on in a read-only folder, where two windows can do each other no harm.
            return OptionalInt.of(opener.get().open(request, nobody -> {}));
        }
        try {
            return switch (tryLock(lockFile) ? HandOver.LOCK_FREED : handOver(request, lockFile)) {
                case TAKEN -> OptionalInt.of(0);
                case NO_ANSWER -> OptionalInt.empty();
                case LOCK_FREED -> OptionalInt.of(openWindow(request, opener));
            };
        } finally {
            unlock(lockFile);
        }
    }

    /** Hands a request to the window if one is open. A window that opens later reads the data folder for itself. */
    public void tell(WindowRequest request) {
        try (FileChannel lockFile = FileChannel.open(files.folder().resolve("window.lock"), StandardOpenOption.WRITE)) {
            if (!tryLock(lockFile)) {
                handOver(request, lockFile);
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "No window has been opened on this folder", e);
        }
    }

    private int openWindow(WindowRequest request, Supplier<WindowOpener> opener) {
        try (InstanceServer server = InstanceServer.start(files)) {
            return opener.get().open(request, server);
        }
    }

    private HandOver handOver(WindowRequest request, FileChannel lockFile) {
        long deadline = System.nanoTime() + timeout.toNanos();
        boolean locked = false;
        try {
            RequestFiles.Sent sent = files.send(request);
            while (!sent.isTaken() && !locked && System.nanoTime() - deadline < 0) {
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
                locked = tryLock(lockFile);
            }
            if (!sent.withdraw()) {
                return HandOver.TAKEN;
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The request cannot be left for the open window: {0}", e.toString());
        }
        return locked ? HandOver.LOCK_FREED : HandOver.NO_ANSWER;
    }

    private static boolean tryLock(FileChannel lockFile) {
        try {
            return lockFile.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            // Some network file systems have no locks, which must not keep the player out.
            return true;
        }
    }

    private static void unlock(FileChannel lockFile) {
        try {
            lockFile.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "The lock will end with the process", e);
        }
    }

    private enum HandOver {
        TAKEN,
        NO_ANSWER,
        LOCK_FREED
    }
}
