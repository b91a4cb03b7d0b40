package org.asobiba.concentration.pictures;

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
    public static final int DECK = 300;

    /** The most characters in a deck's name. */
    public static final int NAME = 60;

    private ImportLimits() {}
}
