package org.asobiba.concentration.model;

import java.time.Duration;

/** The turn clock of the player whose turn it is. */
public record TurnClock(Duration left, Duration limit) {
    private static final Duration LOW = Duration.ofSeconds(2);

    /** Whether to warn: in the last two seconds, or in the second half of a short limit. */
    public boolean isLow() {
        return left.compareTo(LOW) <= 0 && left.multipliedBy(2).compareTo(limit) <= 0;
    }

    TurnClock afterTick() {
        return new TurnClock(left.minus(Timing.TICK), limit);
    }
}
