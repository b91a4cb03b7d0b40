package org.asobiba.reversi.view.school.practice;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** The words of these screens. */
final class PracticeTexts {
    private static final Messages MESSAGES = Messages.beside(PracticeTexts.class);

    private PracticeTexts() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
