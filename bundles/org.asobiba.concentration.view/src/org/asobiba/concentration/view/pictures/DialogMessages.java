package org.asobiba.concentration.view.pictures;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class DialogMessages {
    private static final Messages MESSAGES = Messages.beside(DialogMessages.class);

    private DialogMessages() {}

    static Text say(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
