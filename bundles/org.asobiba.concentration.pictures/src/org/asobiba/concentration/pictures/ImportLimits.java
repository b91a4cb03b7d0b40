package org.asobiba.concentration.pictures;

import org.asobiba.concentration.model.deck.DeckLimits;

/** What an import accepts. Each limit lies above what a phone or a camera produces. */
public final class ImportLimits {
    /** The most pixels in a picture, in millions. */
    public static final int MEGAPIXELS = 250;

    /** The longest side of a picture, in pixels. */
    public static final int SIDE = 65_535;

    /** The largest picture file. */
    public static final int MEGABYTES = 100;

    /** The most files and folders that one import looks through. */
    public static final int FILES = 50_000;

    /** The most pictures in a deck. */
    public static final int DECK = DeckLimits.PHOTOS;

    /** The most characters in a deck's name. */
    public static final int NAME = 60;

    /** The largest WAV file. */
    public static final int SOUND_MEGABYTES = 4;

    /** The longest sound. */
    public static final int SOUND_SECONDS = 15;

    /** The largest list of pairs, as a file or pasted. */
    public static final int LIST_MEGABYTES = 8;

    /** The most lines in a list, empty ones included. */
    public static final int LIST_ROWS = 20_000;

    /** How many of a list's columns are looked at. */
    public static final int LIST_COLUMNS = 100;

    /** The most that a deck's photos and sounds take together. */
    public static final int DECK_MEGABYTES = 250;

    /** The largest deck file or H5P file, and the most that its entries may unpack to. */
    public static final int ARCHIVE_MEGABYTES = 300;

    /** The most entries in such a file: above a sound for each face and every photo. */
    public static final int ARCHIVE_ENTRIES = 5000;

    /** How many times its packed size an entry of over a megabyte may unpack to. */
    public static final int ARCHIVE_RATIO = 100;

    private ImportLimits() {}
}
