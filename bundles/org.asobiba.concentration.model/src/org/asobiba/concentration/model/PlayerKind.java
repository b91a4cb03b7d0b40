package org.asobiba.concentration.model;

/** What chooses a seat's cards. */
public sealed interface PlayerKind {
    /** Someone at the table. */
    record Person() implements PlayerKind {}

    /** A computer that keeps up to so many cards in mind. */
    record Slots(int count) implements PlayerKind {}

    /** A computer that remembers everything and also chooses well. */
    record Master() implements PlayerKind {}
}
