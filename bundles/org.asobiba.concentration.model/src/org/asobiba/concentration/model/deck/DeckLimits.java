package org.asobiba.concentration.model.deck;

/** How much a deck may hold. A character is a code point of the composed text. */
public final class DeckLimits {
    public static final int PAIRS = 2000;

    /** Different photos in one deck. */
    public static final int PHOTOS = 300;

    /** Characters in a face's text. */
    public static final int TEXT = 80;

    /** Characters in a face's reading, which spells out kanji and so is longer than its text. */
    public static final int READING = 160;

    /** Characters in a pair's note, and in a photo's description. */
    public static final int NOTE = 300;

    private DeckLimits() {}
}
