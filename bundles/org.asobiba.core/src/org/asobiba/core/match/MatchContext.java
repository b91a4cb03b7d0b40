package org.asobiba.core.match;

import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * What a match takes from outside.
 *
 * @param nanoTime a monotonic clock
 * @param background runs searches, one at a time
 * @param home runs a task on the match's own thread
 */
public record MatchContext(LongSupplier nanoTime, Executor background, Executor home) {
    /** For play without waiting: time stands still, and a search runs at once on the calling thread. */
    public static final MatchContext TIMELESS = new MatchContext(() -> 0, Runnable::run, Runnable::run);
}
