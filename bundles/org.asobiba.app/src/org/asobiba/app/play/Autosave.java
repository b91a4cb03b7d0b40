package org.asobiba.app.play;

import java.time.Duration;
import org.asobiba.core.match.Match;
import org.asobiba.storage.Saves;

/** Keeps a match after every move, and while its clock runs often enough that a crash costs under a second. */
final class Autosave {
    private static final Duration INTERVAL = Duration.ofMillis(600);

    private final Match<?, ?, ?> match;
    private final Saves saves;
    private long keptAt = System.nanoTime();
    private int keptTick;
    private int keptMoves;

    Autosave(Match<?, ?, ?> match, Saves saves) {
        this.match = match;
        this.saves = saves;
    }

    /** Keeps the match if it has moved on. One that has not begun is nothing to continue. */
    void keep() {
        keptAt = System.nanoTime();
        if (match.tick() != keptTick || match.moveCount() != keptMoves) {
            keptTick = match.tick();
            keptMoves = match.moveCount();
            if (!match.standing().isOver()) {
                saves.keep(match.save());
            }
        }
    }

    void keepIfDue() {
        if (untilDue().isZero()) {
            keep();
        }
    }

    Duration untilDue() {
        Duration left = INTERVAL.minusNanos(System.nanoTime() - keptAt);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
