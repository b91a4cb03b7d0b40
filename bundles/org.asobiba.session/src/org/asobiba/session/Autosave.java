package org.asobiba.session;

import java.time.Duration;
import org.asobiba.core.match.Match;

/** Saves a match after every move, and while its clock runs often enough that a crash costs a second at most. */
final class Autosave {
    /** With the quarter of a second that counts of a late wake-up, this makes a second. */
    private static final Duration INTERVAL = Duration.ofMillis(750);

    private final Match<?, ?, ?> match;
    private final Scheduler scheduler;
    private final Runnable write;
    private long savedAt;
    private int savedTick;
    private int savedMoves;

    Autosave(Match<?, ?, ?> match, Scheduler scheduler, Runnable write) {
        this.match = match;
        this.scheduler = scheduler;
        this.write = write;
        savedAt = scheduler.nanoTime();
    }

    /** Saves the match if it has moved on. One that has not begun, or is over, is nothing to continue. */
    void save() {
        savedAt = scheduler.nanoTime();
        if ((match.tick() != savedTick || match.moveCount() != savedMoves)
                && !match.standing().isOver()) {
            savedTick = match.tick();
            savedMoves = match.moveCount();
            write.run();
        }
    }

    /** Makes the next save write the match again, as when its options have changed. */
    void invalidate() {
        savedTick = 0;
        savedMoves = 0;
    }

    Duration untilDue() {
        Duration left = INTERVAL.minusNanos(scheduler.nanoTime() - savedAt);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
