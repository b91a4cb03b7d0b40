package org.asobiba.storage;

import java.util.Locale;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** How a game ended for the player. */
public enum Verdict {
    WON,
    LOST,
    DRAWN,
    /** Only the score counts: the game has no winner, or one person played several seats. */
    PLAYED;

    public Text label() {
        return Messages.beside(Verdict.class).text("verdict." + name().toLowerCase(Locale.ROOT));
    }
}
