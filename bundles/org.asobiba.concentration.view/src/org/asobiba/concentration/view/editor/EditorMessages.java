package org.asobiba.concentration.view.editor;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class EditorMessages {
    private static final Messages MESSAGES = Messages.beside(EditorMessages.class);

    private EditorMessages() {}

    static Text say(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
