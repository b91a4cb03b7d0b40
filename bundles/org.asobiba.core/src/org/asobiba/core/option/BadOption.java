package org.asobiba.core.option;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** A value that cannot be used, and the option at whose field to say so. */
public final class BadOption extends BadInput {
    private static final long serialVersionUID = 1L;

    private final String key;

    /** Blames an option. The reason says what is needed, and need not name the option. */
    public BadOption(Option<?> option, Text reason) {
        super(reason);
        key = option.key();
    }

    /** The key of the option to blame. */
    public String key() {
        return key;
    }
}
