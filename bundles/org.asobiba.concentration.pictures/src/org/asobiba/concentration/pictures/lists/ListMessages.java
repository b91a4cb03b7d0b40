package org.asobiba.concentration.pictures.lists;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class ListMessages {
    private static final Messages MESSAGES = Messages.beside(ListMessages.class);

    private ListMessages() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
