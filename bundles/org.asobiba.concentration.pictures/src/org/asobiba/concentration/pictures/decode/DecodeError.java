package org.asobiba.concentration.pictures.decode;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** A file gives no picture. */
final class DecodeError extends BadInput {
    private static final long serialVersionUID = 1L;
    private static final Messages MESSAGES = Messages.beside(DecodeError.class);

    DecodeError(String key, Object... arguments) {
        super(MESSAGES.text(key, arguments));
    }
}
