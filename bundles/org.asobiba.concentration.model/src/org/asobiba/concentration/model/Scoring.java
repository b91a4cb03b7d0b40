package org.asobiba.concentration.model;

/** What a score counts. */
public enum Scoring {
    /** Cards taken. The most wins. */
    CARDS,
    /** Matches taken. The most wins. */
    MATCHES,
    /** Turns needed to clear the board. Fewer is better. */
    TURNS
}
