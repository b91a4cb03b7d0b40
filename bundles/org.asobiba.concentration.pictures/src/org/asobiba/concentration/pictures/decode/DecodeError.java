package org.asobiba.concentration.pictures.decode;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** Says why a file cannot be read as a picture. */
final class DecodeError extends BadInput {
    private static final long serialVersionUID = 1L;
    private static final Messages MESSAGES = Messages.beside(DecodeError.class);

    DecodeError(String key, Object... arguments) {
        super(MESSAGES.text(key, arguments));
    }
}
