package org.asobiba.concentration.model;

/** What everyone can see at one place on the board. */
public sealed interface Card {
    /** It can be picked. Its face is a secret, unless a {@link Reveal} shows it. */
    record FaceDown() implements Card {}

    /** It is open. */
    record FaceUp(int face) implements Card {}

    /** A gap: the card went to a seat in a turn, counted from 0. */
    record Taken(int face, int seat, int turn) implements Card {}
}
