package org.asobiba.concentration.preferences;

import java.time.Duration;

/** Stretches or shortens every player's limit alike, so that their handicaps keep their proportions. */
public enum ClockSpeed {
    SLOW(200),
    NORMAL(100),
    FAST(60);

    private final int percent;

    ClockSpeed(int percent) {
        this.percent = percent;
    }

    Duration applyTo(Duration limit) {
        return limit.multipliedBy(percent).dividedBy(100);
    }
}
