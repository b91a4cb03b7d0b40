package org.asobiba.plugins;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** This package's messages. */
final class PluginTexts {
    private static final Messages MESSAGES = Messages.beside(PluginTexts.class);

    private PluginTexts() {}

    static Text text(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }

    static BadInput refusal(String key, Object... arguments) {
        return new BadInput(text(key, arguments));
    }
}
