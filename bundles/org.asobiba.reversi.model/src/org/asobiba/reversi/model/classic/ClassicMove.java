package org.asobiba.reversi.model.classic;

import org.asobiba.reversi.model.board.Square;

/** What a player can do. Help is a move too, so that a save knows of it. */
public sealed interface ClassicMove {
    /** Puts a disc on a square. */
    record Place(Square square) implements ClassicMove {}

    /** The ways to be helped. */
    enum Help implements ClassicMove {
        /** Goes back to before a person's last move. */
        TAKE_BACK,
        /** Undoes a take-back. */
        REDO,
        /** Asks to be shown a good move. */
        HINT,
        /** Switches the value on every legal move on or off. */
        VALUES,
        /** Has the game looked at with the engine, away from this board. */
        STUDY
    }
}
