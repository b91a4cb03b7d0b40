package org.asobiba.ui;

import org.asobiba.ui.draw.Spot;

/** Something that a player did on the board. All of it comes in one ordered stream. Ignore a kind that you do not know. */
public sealed interface Input {
    /** The main mouse button went down. */
    record Press(Spot at) implements Input {}

    /** The pointer moved with the button down. A fast drag jumps, so all that lies between the spots counts. */
    record Drag(Spot from, Spot to) implements Input {}

    /** The button came up. */
    record Release(Spot at) implements Input {}

    /** Space or Enter was pressed on the cursor's cell. */
    record Activate(int cell) implements Input {}

    /** A letter or a digit was typed, given in lower case and half width; or Backspace, as {@code '\b'}. */
    record Typed(char character) implements Input {}

    /** The system's key for Copy was pressed. */
    record Copy() implements Input {}

    /** The system's key for Paste was pressed. */
    record Paste() implements Input {}

    /** Drop what is half done: Escape was pressed, a drag left the window, focus was lost or the game is pausing. */
    record Cancel() implements Input {}
}
