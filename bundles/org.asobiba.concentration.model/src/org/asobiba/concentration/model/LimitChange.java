package org.asobiba.concentration.model;

import java.time.Duration;

/**
 * How a player's limit changes with each match that they take.
 *
 * @param step added for each match, and negative to shrink the limit
 * @param least where shrinking stops
 * @param most where growing stops
 */
public record LimitChange(Duration step, Duration least, Duration most) {
    public static final LimitChange NONE = new LimitChange(Duration.ZERO, Duration.ZERO, Duration.ZERO);

    /** The limit after some matches. One that starts outside the bounds, such as 60 s with a most of 30 s, is left there. */
    Duration apply(Duration start, int matches) {
        long from = start.toMillis();
        long lowest = Math.min(from, least.toMillis());
        long highest = Math.max(from, most.toMillis());
        return Duration.ofMillis(Math.max(lowest, Math.min(highest, from + step.toMillis() * matches)));
    }
}
