package org.asobiba.reversi.study.library;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The messages of this package. */
final class LibraryTexts {
    private static final Messages MESSAGES = Messages.beside(LibraryTexts.class);

    private LibraryTexts() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
