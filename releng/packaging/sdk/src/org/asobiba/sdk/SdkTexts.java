package org.asobiba.sdk;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** This package's messages. */
final class SdkTexts {
    private static final Messages MESSAGES = Messages.beside(SdkTexts.class);

    private SdkTexts() {}

    static Text text(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }

    static BadInput refusal(String key, Object... arguments) {
        return new BadInput(text(key, arguments));
    }

    static void say(String key, Object... arguments) {
        System.out.println(text(key, arguments).get());
    }

    static void complain(String line) {
        System.err.println("sdk: " + line);
    }
}
