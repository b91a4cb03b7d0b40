package org.asobiba.reversi.model.play;

import org.asobiba.reversi.model.board.DiscColour;

/** Which colours are played by people. The computer plays the other. */
public enum HumanSides {
    BLACK,
    WHITE,
    BOTH;

    /** Whether a person plays this colour. */
    public boolean play(DiscColour colour) {
        return this == BOTH || colour == first();
    }

    /** The colour of the only person, or of the first of two. */
    public DiscColour first() {
        return this == WHITE ? DiscColour.WHITE : DiscColour.BLACK;
    }
}
