package org.asobiba.storage;

import java.util.Locale;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** How a game was played, which keeps its result apart from others of the same level. */
public enum Category {
    /** A new deal, with no help. */
    REGULAR,
    /** With a hint or a take-back. */
    ASSISTED,
    /** A deal that the player had seen before, or one set up by hand. */
    PRACTICE,
    /** Between computer players. It is in no table. */
    WATCHED;

    /** Its name, or nothing for the usual one. */
    public Text label() {
        return this == REGULAR
                ? Text.NONE
                : Messages.beside(Category.class).text("category." + name().toLowerCase(Locale.ROOT));
    }
}
