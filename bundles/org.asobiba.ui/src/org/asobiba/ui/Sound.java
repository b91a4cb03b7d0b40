package org.asobiba.ui;

/** The effects that all games share. */
public enum Sound {
    /** A card turns, or a link is made. */
    FLIP,
    /** Cards match. */
    MATCH,
    /** A piece is put down. */
    PLACE,
    /** A word, or some other feat, is complete. */
    WORD,
    /** Time or room is running out. */
    WARNING,
    /** A move is refused. */
    REFUSAL,
    /** The game is won. */
    WIN,
    /** The game is over, and not won. */
    END
}
