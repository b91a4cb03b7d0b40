package org.asobiba.reversi.model.board;

/** The colour of a disc, and of the side that plays it. */
public enum DiscColour {
    BLACK('X'),
    WHITE('O');

    private final char symbol;

    DiscColour(char symbol) {
        this.symbol = symbol;
    }

    /** The other colour. */
    public DiscColour opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** How a disc is drawn in text. */
    public char symbol() {
        return symbol;
    }
}
