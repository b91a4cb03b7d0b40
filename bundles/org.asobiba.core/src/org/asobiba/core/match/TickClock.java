package org.asobiba.core.match;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Turns real time into whole ticks, with no drift and no jump after a sleep. */
final class TickClock {
    /** A wake-up that is later than this was a stall or a sleeping machine, and the rest of it is not game time. */
    private static final long MAX_LATENESS = Duration.ofMillis(250).toNanos();

    private final LongSupplier nanoTime;
    private final long tickNanos;
    private long lastReading;
    private long sinceTick;

    TickClock(LongSupplier nanoTime, Duration tickLength) {
        this.nanoTime = nanoTime;
        tickNanos = tickLength.toNanos();
        lastReading = nanoTime.getAsLong();
    }

    /** Takes the ticks that have passed, given that the caller meant to wait for so many. */
    int take(int plannedTicks) {
        long before = lastReading;
        skip();
        sinceTick = Math.min(sinceTick + lastReading - before, plannedTicks * tickNanos + MAX_LATENESS);
        int ticks = (int) (sinceTick / tickNanos);
        sinceTick %= tickNanos;
        return ticks;
    }

    /** Leaves out the time since the last reading. */
    void skip() {
        lastReading = nanoTime.getAsLong();
    }

    /** Makes this instant the start of a tick, so that a delay which begins now is served in full. */
    void restart() {
        skip();
        sinceTick = 0;
    }

    /** The time since the last tick taken, in ticks. */
    double ticksPending(boolean running) {
        return (double) (running ? pendingNanos() : sinceTick) / tickNanos;
    }

    Duration until(int ticks) {
        return Duration.ofNanos(Math.max(0, ticks * tickNanos - pendingNanos()));
    }

    private long pendingNanos() {
        return sinceTick + nanoTime.getAsLong() - lastReading;
    }
}
