package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The one thread that reads and writes the data folder. A write that fails is tried again with the next, never by a timer. */
final class WriteQueue {
    private static final Messages MESSAGES = Messages.beside(WriteQueue.class);
    private static final int SECONDS_TO_CLOSE = 5;
    private static final long NEARLY_FULL_BYTES = 1 << 20;

    private final Path folder;
    private final StoreListeners listeners;
    private final Set<Job> queued = ConcurrentHashMap.newKeySet();
    private final Set<Job> unwritten = new LinkedHashSet<>();
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            WriteQueue::daemon,
            new ThreadPoolExecutor.DiscardPolicy());
    private CompletableFuture<Void> lastInTurn = CompletableFuture.allOf();
    private volatile Optional<Text> failure = Optional.empty();

    WriteQueue(Path folder, StoreListeners listeners) {
        this.folder = folder;
        this.listeners = listeners;
    }

    /** Runs a job soon. Asking again before it has begun adds nothing. */
    void schedule(Job job) {
        if (queued.add(job)) {
            thread.execute(() -> {
                queued.remove(job);
                unwritten.add(job);
                work();
            });
        }
    }

    <T> CompletableFuture<T> call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, thread);
    }

    CompletableFuture<Void> run(Runnable task) {
        return CompletableFuture.runAsync(task, thread);
    }

    /** Runs one of many tasks that can wait, each of which lets whatever was asked for meanwhile go first. */
    synchronized void runInTurns(Runnable task) {
        lastInTurn = lastInTurn.thenRunAsync(task, thread);
    }

    CompletableFuture<Void> flush() {
        return run(this::work);
    }

    /** Why the latest write failed, for a command, which will not try again. */
    Optional<Text> failure() {
        return failure;
    }

    void close() {
        thread.execute(this::work);
        thread.shutdown();
        try {
            thread.awaitTermination(SECONDS_TO_CLOSE, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Why a write in a folder failed, in a player's words. */
    static Text cause(IOException failure, Path where) {
        if (failure instanceof NoSuchFileException) {
            return MESSAGES.text("cause.missing");
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return MESSAGES.text("cause.in-the-way", inTheWay.getFile());
        }
        if (failure instanceof AccessDeniedException || Files.isDirectory(where) && !Files.isWritable(where)) {
            return MESSAGES.text("cause.read-only");
        }
        if (Files.isDirectory(where) && where.toFile().getUsableSpace() < NEARLY_FULL_BYTES) {
            return MESSAGES.text("cause.full");
        }
        return Text.of(String.valueOf(failure.getMessage()));
    }

    private void work() {
        Optional<Text> warning = Optional.empty();
        failure = Optional.empty();
        for (Job job : List.copyOf(unwritten)) {
            try {
                job.run();
                unwritten.remove(job);
            } catch (IOException e) {
                warning = Optional.of(MESSAGES.text("cannot-write", folder, cause(e, folder)));
                failure = Optional.of(MESSAGES.text("cannot-export", folder, cause(e, folder)));
            }
        }
        listeners.trouble(warning);
    }

    private static Thread daemon(Runnable work) {
        Thread daemon = new Thread(work, "Asobiba storage");
        daemon.setDaemon(true);
        return daemon;
    }

    /** Brings some files up to date with memory. It can be run again after failing at any point. */
    interface Job {
        void run() throws IOException;
    }
}
