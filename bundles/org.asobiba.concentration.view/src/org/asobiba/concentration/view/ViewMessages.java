package org.asobiba.concentration.view;

import java.util.Locale;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class ViewMessages {
    private static final Messages MESSAGES = Messages.beside(ViewMessages.class);

    private ViewMessages() {}

    static Text say(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }

    /** A stopwatch's reading, as in 1:05. */
    static Text minutes(int seconds) {
        return Text.of(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
    }
}
