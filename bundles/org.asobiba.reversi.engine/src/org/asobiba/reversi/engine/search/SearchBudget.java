package org.asobiba.reversi.engine.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Stops a search. Its limit is an amount of work, which makes the result the same on every machine; the clock and the
 * caller can stop it sooner.
 */
public final class SearchBudget {
    /** A unit of work is about one position judged. A 2.5 GHz core does 4,500 to 6,500 in this time. */
    private static final long WORK_PER_MILLISECOND = 3_500;

    private static final int WORK_BETWEEN_CHECKS = 4_000;
    private static final int CHECKS_BETWEEN_REPORTS = 100;
    private static final Spent SPENT = new Spent();

    private final long limit;
    private final long nanos;
    private final long began = System.nanoTime();
    private final BooleanSupplier cancelled;
    private final DoubleConsumer progress;
    private int untilCheck = WORK_BETWEEN_CHECKS;
    private long checks;

    /** Unwinds a search. It is thrown often and always caught, so it has no stack trace. */
    static final class Spent extends RuntimeException {
        private Spent() {
            super("The search is out of budget", null, false, false);
        }
    }

    private SearchBudget(long limit, long nanos, BooleanSupplier cancelled, DoubleConsumer progress) {
        this.limit = limit;
        this.nanos = nanos;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    /** The work that fits well within this time, which starts now. */
    public static SearchBudget of(Duration time, BooleanSupplier cancelled, DoubleConsumer progress) {
        return new SearchBudget(time.toMillis() * WORK_PER_MILLISECOND, time.toNanos(), cancelled, progress);
    }

    /** The same work, however long it takes. */
    public static SearchBudget ofWorkAlone(Duration time, BooleanSupplier cancelled) {
        return new SearchBudget(time.toMillis() * WORK_PER_MILLISECOND, Long.MAX_VALUE, cancelled, fraction -> {});
    }

    /** No limit, unless the caller cancels. */
    public static SearchBudget unlimited(BooleanSupplier cancelled) {
        return new SearchBudget(Long.MAX_VALUE, Long.MAX_VALUE, cancelled, fraction -> {});
    }

    /** The work done so far. */
    public long spent() {
        return (checks + 1) * WORK_BETWEEN_CHECKS - untilCheck;
    }

    /** The part of the work allowed that is done. */
    public double shareSpent() {
        return (double) spent() / limit;
    }

    void spend(int work) {
        untilCheck -= work;
        if (untilCheck < 0) {
            check();
        }
    }

    private void check() {
        untilCheck += WORK_BETWEEN_CHECKS;
        checks++;
        double used = Math.max(shareSpent(), (double) (System.nanoTime() - began) / nanos);
        if (used >= 1 || cancelled.getAsBoolean()) {
            throw SPENT;
        }
        if (checks % CHECKS_BETWEEN_REPORTS == 0) {
            progress.accept(used);
        }
    }
}
