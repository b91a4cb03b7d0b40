package org.asobiba.core.match;

import java.time.Duration;
import org.asobiba.core.Pace;

/** Keeps one computer player's pace, in ticks. */
final class Schedule {
    static final int NEVER = Integer.MAX_VALUE;

    private final boolean realTime;
    private final double ticksApart;
    private int since;
    private int due = NEVER;

    Schedule(Pace pace, Duration tickLength) {
        realTime = pace instanceof Pace.Every;
        Duration length = pace instanceof Pace.Every every ? every.interval() : ((Pace.AfterPause) pace).pause();
        ticksApart = Math.max(1, (double) length.toNanos() / tickLength.toNanos());
    }

    boolean isRealTime() {
        return realTime;
    }

    /** The tick of the next act, or {@link #NEVER}. */
    int due() {
        return due;
    }

    /** Books the next act, unless one is booked. */
    void book(int now) {
        if (due != NEVER) {
            return;
        }
        since = now;
        // Each multiple is rounded by itself, so that an interval between two ticks does not drift.
        double next = realTime ? Math.ceil((now + 0.5) / ticksApart) * ticksApart : now + ticksApart;
        due = Math.max(now + 1, (int) Math.round(next));
    }

    void clear() {
        due = NEVER;
    }

    /** How much of the wait has gone by, from 0 to 1. */
    double readiness(double now) {
        return due == NEVER ? 0 : Math.min(1, (now - since) / (due - since));
    }
}
