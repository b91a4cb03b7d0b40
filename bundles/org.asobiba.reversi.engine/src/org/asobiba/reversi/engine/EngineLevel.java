package org.asobiba.reversi.engine;

import java.time.Duration;
import org.asobiba.reversi.engine.search.DepthLimit;

/** How well the computer plays. A level looks only so far ahead, and gives up at most so many discs a move. */
public enum EngineLevel {
    ONE(new DepthLimit(1, 0), 24),
    TWO(new DepthLimit(1, 2), 15),
    THREE(new DepthLimit(2, 4), 11),
    FOUR(new DepthLimit(2, 6), 6),
    FIVE(new DepthLimit(3, 8), 3),
    SIX(new DepthLimit(4, 12), 1),
    SEVEN(new DepthLimit(8, 16), 0),
    EIGHT(DepthLimit.UNLIMITED, 0);

    /** The cap on thinking about one move, unless the player sets another. */
    public static final Duration DEFAULT_TIME = Duration.ofSeconds(2);

    private final DepthLimit limit;
    private final int slack;

    EngineLevel(DepthLimit limit, int slack) {
        this.limit = limit;
        this.slack = slack;
    }

    /** The level with this {@link #number()}. */
    public static EngineLevel of(int number) {
        if (number < 1 || number > values().length) {
            throw new IllegalArgumentException("A level is from 1 to " + values().length + ", not " + number);
        }
        return values()[number - 1];
    }

    /** From 1, the weakest, to 8. */
    public int number() {
        return ordinal() + 1;
    }

    DepthLimit limit() {
        return limit;
    }

    /** The most discs that it gives up on purpose with one move. */
    int slack() {
        return slack;
    }
}
