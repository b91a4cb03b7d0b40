package org.asobiba.reversi.engine;

import java.time.Duration;
import org.asobiba.reversi.engine.search.DepthLimit;

/** How well the computer plays: how far it looks, how easily it is tempted, and how long it follows the book. */
public enum EngineLevel {
    ONE(new DepthLimit(1, 0), new Habits(200, 1), 2),
    TWO(new DepthLimit(1, 2), new Habits(6.3, 0.38), 3),
    THREE(new DepthLimit(1, 4), new Habits(2.7, 0.14), 4),
    FOUR(new DepthLimit(2, 6), new Habits(1.6, 0.06), 6),
    FIVE(new DepthLimit(2, 8), new Habits(0.55, 0.01), 8),
    SIX(new DepthLimit(3, 12), new Habits(0.15, 0), 10),
    SEVEN(new DepthLimit(6, 15), Habits.NONE, 14),
    EIGHT(new DepthLimit(11, 21), Habits.NONE, 20),
    /** Takes all the time and all the cores that it is given. */
    NINE(DepthLimit.UNLIMITED, Habits.NONE, 60);

    /** The cap on thinking about one move, unless the player sets another. */
    public static final Duration DEFAULT_TIME = Duration.ofSeconds(2);

    private final DepthLimit limit;
    private final Habits habits;
    private final int bookPlies;

    EngineLevel(DepthLimit limit, Habits habits, int bookPlies) {
        this.limit = limit;
        this.habits = habits;
        this.bookPlies = bookPlies;
    }

    /** The level with this {@link #number()}. */
    public static EngineLevel of(int number) {
        if (number < 1 || number > values().length) {
            throw new IllegalArgumentException("A level is from 1 to " + values().length + ", not " + number);
        }
        return values()[number - 1];
    }

    /** From 1, the weakest, to 9. */
    public int number() {
        return ordinal() + 1;
    }

    DepthLimit limit() {
        return limit;
    }

    Habits habits() {
        return habits;
    }

    /** How many of a game's first moves it knows from the book. */
    int bookPlies() {
        return bookPlies;
    }
}
