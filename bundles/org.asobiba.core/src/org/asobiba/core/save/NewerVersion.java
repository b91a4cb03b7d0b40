package org.asobiba.core.save;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Stored data is sound, but a later release wrote it. It must be left as it is, not treated as damaged. */
public final class NewerVersion extends BadInput {
    private static final long serialVersionUID = 1L;

    public NewerVersion(Text reason) {
        super(reason);
    }
}
