package org.asobiba.concentration.model;

/** What chooses a seat's cards. */
public sealed interface Mind {
    /** Someone at the table. */
    record Person() implements Mind {}

    /** A computer that keeps up to so many cards in mind. */
    record Slots(int count) implements Mind {}

    /** A computer that remembers everything and also chooses well. */
    record Master() implements Mind {}
}
