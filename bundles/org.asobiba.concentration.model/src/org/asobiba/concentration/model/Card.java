package org.asobiba.concentration.model;

/** What everyone can see at one place on the board. */
public sealed interface Card {
    /** Its face is a secret. */
    record FaceDown() implements Card {}

    /** It is open. */
    record FaceUp(int face) implements Card {}

    /** A gap: the card went to a seat. */
    record Taken(int face, int seat) implements Card {}
}
