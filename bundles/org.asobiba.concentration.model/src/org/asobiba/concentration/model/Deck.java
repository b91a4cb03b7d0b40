package org.asobiba.concentration.model;

/** The built-in decks. Each has {@link BoardSpec#MAX_FACES} faces. */
public enum Deck {
    COLOURS,
    CIRCLES,
    CRESTS,
    HIRAGANA,
    LETTERS,
    NUMBERS
}
