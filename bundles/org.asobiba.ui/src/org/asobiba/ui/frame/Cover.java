package org.asobiba.ui.frame;

import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Drawing;

/** What lies over the board while it is not in play. */
public sealed interface Cover {
    /** Nothing: the board is in play. */
    Cover NONE = new None();

    /** What a screen reader is told in place of the board. */
    Text words();

    record None() implements Cover {
        @Override
        public Text words() {
            return Text.NONE;
        }
    }

    /** Hides the board. A click, Space or Enter takes the action. */
    record Curtain(Drawing picture, Text words, Text body, Text actionName, Icon icon, Runnable action)
            implements Cover {}

    /** A number over the dimmed board. */
    record Count(int number) implements Cover {
        @Override
        public Text words() {
            return Text.of(number);
        }
    }
}
