package org.asobiba.concentration.model;

/**
 * The cards of a game. They are numbered from 0 in reading order, and so are their faces.
 *
 * @param copies how many cards show each face
 * @param matchSize how many cards of one face make a match, and so how many a turn opens
 */
public record BoardSpec(int rows, int columns, int copies, int matchSize) {
    public static final int MIN_CARDS = 4;
    public static final int MAX_CARDS = 52;
    public static final int MAX_FACES = MAX_CARDS / 2;

    /** Columns over rows in a shrunken board. */
    private static final double MAX_ASPECT = 3.5;

    public BoardSpec {
        int cards = rows * columns;
        boolean fits = rows > 0 && cards >= MIN_CARDS && cards <= MAX_CARDS;
        if (!fits || matchSize < 2 || copies < matchSize || copies % matchSize != 0 || cards % copies != 0) {
            throw new IllegalArgumentException("no board has %d × %d cards, %d alike, in matches of %d"
                    .formatted(rows, columns, copies, matchSize));
        }
    }

    public int cards() {
        return rows * columns;
    }

    public int faces() {
        return cards() / copies;
    }

    public int matches() {
        return cards() / matchSize;
    }

    /**
     * The largest board with at most so many faces, but two at least, that is not a long strip. 11 pairs would make 2 × 11,
     * so they give 4 × 5.
     */
    public BoardSpec shrunkTo(int available) {
        for (int count = Math.max(2, available); count >= 2 && count < faces(); count--) {
            int cards = count * copies;
            for (int down = (int) Math.sqrt(cards); cards <= MAX_ASPECT * down * down; down--) {
                if (cards % down == 0) {
                    return new BoardSpec(down, cards / down, copies, matchSize);
                }
            }
        }
        return this;
    }
}
