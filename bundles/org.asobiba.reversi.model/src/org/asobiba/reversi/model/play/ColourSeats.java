package org.asobiba.reversi.model.play;

import org.asobiba.reversi.model.board.DiscColour;

/** Black sits in seat 0 and White in seat 1, so Black goes first within a tick. */
public final class ColourSeats {
    private ColourSeats() {}

    /** The colour that a seat plays. */
    public static DiscColour colourOf(int seat) {
        return seat == 0 ? DiscColour.BLACK : DiscColour.WHITE;
    }

    /** The seat that plays a colour. */
    public static int of(DiscColour colour) {
        return colour == DiscColour.BLACK ? 0 : 1;
    }
}
