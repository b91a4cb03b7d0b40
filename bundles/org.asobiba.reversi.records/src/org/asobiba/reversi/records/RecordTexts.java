package org.asobiba.reversi.records;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class RecordTexts {
    private static final Messages MESSAGES = Messages.beside(RecordTexts.class);

    private RecordTexts() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
