package org.asobiba.reversi.model.play;

import org.asobiba.reversi.model.board.Colour;

/** Which colours are played by people. The computer plays the other. */
public enum People {
    BLACK,
    WHITE,
    BOTH;

    /** Whether a person plays this colour. */
    public boolean play(Colour colour) {
        return this == BOTH || colour == first();
    }

    /** The colour of the only person, or of the first of two. */
    public Colour first() {
        return this == WHITE ? Colour.WHITE : Colour.BLACK;
    }
}
