package org.example.gomoku.model;

import java.util.List;

/**
 * How well the computer plays.
 *
 * @param lapses how often in a hundred it just plays beside its own last stone, as a small child does
 * @param depth how many moves it looks ahead, or 0 to choose by the look of a cell
 * @param fours how many fours in a row it follows beyond that
 * @param maxPositions how many positions it may look at for one move
 */
public record Strength(int lapses, int depth, int fours, int maxPositions) {
    /** The levels, weakest first. */
    public static final List<Strength> LADDER = List.of(
            new Strength(70, 0, 0, 0),
            new Strength(25, 0, 0, 0),
            new Strength(8, 0, 0, 0),
            new Strength(0, 2, 2, 10_000),
            new Strength(0, 4, 4, 30_000),
            new Strength(0, 10, 8, 300_000));

    /** The level of a number, counted from 1. */
    public static Strength of(int level) {
        return LADDER.get(level - 1);
    }
}
