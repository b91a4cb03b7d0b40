package org.asobiba.concentration.model.deck;

import java.util.stream.IntStream;

/** The whole numbers from one to another, both included. */
public record NumberRange(int from, int to) {
    public NumberRange {
        if (from > to) {
            throw new IllegalArgumentException(from + " is above " + to);
        }
    }

    public IntStream numbers() {
        return IntStream.rangeClosed(from, to);
    }

    public boolean contains(NumberRange other) {
        return from <= other.from && other.to <= to;
    }
}
