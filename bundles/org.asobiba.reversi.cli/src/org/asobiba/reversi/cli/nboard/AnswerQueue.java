package org.asobiba.reversi.cli.nboard;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Works out the answers in order on one thread, so that commands can still be read while the engine thinks. */
final class AnswerQueue {
    /** With so many answers waiting, no more commands are read until one is given. */
    private static final int MAX_WAITING = 1000;

    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "NBoard answers"));
    private final Semaphore room = new Semaphore(MAX_WAITING);
    private final AtomicLong cancellations = new AtomicLong();
    private CompletableFuture<Boolean> last = CompletableFuture.completedFuture(true);

    /** Adds some work, which is given a way to ask whether it has been cancelled. A failure of earlier work is thrown here. */
    void add(Consumer<BooleanSupplier> work) {
        if (last.isCompletedExceptionally()) {
            last.join();
        }
        long before = cancellations.get();
        room.acquireUninterruptibly();
        last = last.thenRunAsync(() -> work.accept(() -> cancellations.get() != before), thread)
                .thenApply(done -> true)
                .whenComplete((done, failure) -> room.release());
    }

    /** Cancels all the work that has been added. It still runs, to give what answer it has. */
    void cancel() {
        cancellations.incrementAndGet();
    }

    /** Waits for every answer, and cancels what is left of the work after a while. */
    void finish(Duration patience) {
        try {
            last.copy()
                    .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            cancel();
            last.join();
        } finally {
            thread.shutdown();
        }
    }
}
