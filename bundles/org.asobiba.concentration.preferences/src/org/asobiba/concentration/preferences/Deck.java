package org.asobiba.concentration.preferences;

/** The built-in decks. Each has enough faces for the largest board. */
public enum Deck {
    COLOURS,
    CIRCLES,
    CRESTS,
    HIRAGANA,
    LETTERS,
    NUMBERS
}
