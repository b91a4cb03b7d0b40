package org.asobiba.concentration.pictures;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class DeckMessages {
    private static final Messages MESSAGES = Messages.beside(DeckMessages.class);

    private DeckMessages() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
