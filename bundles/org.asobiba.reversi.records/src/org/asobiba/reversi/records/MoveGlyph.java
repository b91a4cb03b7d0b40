package org.asobiba.reversi.records;

/** An annotator's verdict on a move. They stand in the order of PGN's numeric glyphs, {@code $0} to {@code $6}. */
public enum MoveGlyph {
    NONE(""),
    GOOD("!"),
    MISTAKE("?"),
    BRILLIANT("!!"),
    BLUNDER("??"),
    INTERESTING("!?"),
    DUBIOUS("?!");

    private final String symbol;

    MoveGlyph(String symbol) {
        this.symbol = symbol;
    }

    /** What is written after the move. */
    public String symbol() {
        return symbol;
    }
}
