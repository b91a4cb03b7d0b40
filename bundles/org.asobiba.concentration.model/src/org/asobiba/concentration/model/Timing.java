package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.Optional;

/**
 * How long things take.
 *
 * @param mismatch how long a mismatch stays open; if empty, until the next pick
 * @param limitChange how the limits of the turn clock change
 * @param idleRounds after how many rounds without a pick the game asks to be paused, or 0 for never
 * @param stopwatch whether the time from the first pick is counted
 */
public record Timing(Optional<Duration> mismatch, LimitChange limitChange, int idleRounds, boolean stopwatch) {
    public static final Duration TICK = Duration.ofMillis(50);
    static final int TICKS_PER_SECOND = ticks(Duration.ofSeconds(1));

    /** Rounds up, so that nobody gets less time than was promised. */
    static int ticks(Duration time) {
        return (int) ((time.toMillis() + TICK.toMillis() - 1) / TICK.toMillis());
    }
}
