package org.asobiba.reversi.model.play;

import org.asobiba.reversi.model.board.Colour;

/** Black sits in seat 0 and White in seat 1, so Black goes first within a tick. */
public final class Seats {
    private Seats() {}

    /** The colour that a seat plays. */
    public static Colour colourOf(int seat) {
        return seat == 0 ? Colour.BLACK : Colour.WHITE;
    }

    /** The seat that plays a colour. */
    public static int of(Colour colour) {
        return colour == Colour.BLACK ? 0 : 1;
    }
}
