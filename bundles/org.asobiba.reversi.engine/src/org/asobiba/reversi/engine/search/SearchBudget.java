package org.asobiba.reversi.engine.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Says when a search stops. A limit on the work makes the result the same on every machine; the clock and the caller can
 * stop it sooner.
 */
public final class SearchBudget {
    /** A unit of work takes a 2.5 GHz core about 0.1 µs, so this leaves some time over. */
    private static final long WORK_PER_MILLISECOND = 7_000;

    private static final int CHECKS_BETWEEN_REPORTS = 400;

    private final long limit;
    private final long nanos;
    private final long began = System.nanoTime();
    private final BooleanSupplier cancelled;
    private final DoubleConsumer progress;
    private long spent;
    private long checks;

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

    /** The same work, however long it takes. On several threads it is the work of each. */
    public static SearchBudget ofWorkAlone(Duration time, BooleanSupplier cancelled) {
        return new SearchBudget(time.toMillis() * WORK_PER_MILLISECOND, Long.MAX_VALUE, cancelled, fraction -> {});
    }

    /** This time, which starts now, however much work fits in it. */
    public static SearchBudget ofTimeAlone(Duration time, BooleanSupplier cancelled, DoubleConsumer progress) {
        return new SearchBudget(Long.MAX_VALUE, time.toNanos(), cancelled, progress);
    }

    /** No limit, unless the caller cancels. */
    public static SearchBudget unlimited(BooleanSupplier cancelled) {
        return new SearchBudget(Long.MAX_VALUE, Long.MAX_VALUE, cancelled, fraction -> {});
    }

    /** The part of the work allowed that is done, or of the time where only that is limited. */
    public double shareSpent() {
        return limit == Long.MAX_VALUE ? shareOfTime() : (double) spent / Math.max(1, limit);
    }

    /** Counts work, and says whether the search must stop. */
    boolean spend(int work) {
        spent += work;
        double used = Math.max(shareSpent(), shareOfTime());
        if (used >= 1 || cancelled.getAsBoolean()) {
            return true;
        }
        if (++checks % CHECKS_BETWEEN_REPORTS == 0) {
            progress.accept(used);
        }
        return false;
    }

    private double shareOfTime() {
        return (double) (System.nanoTime() - began) / nanos;
    }
}
