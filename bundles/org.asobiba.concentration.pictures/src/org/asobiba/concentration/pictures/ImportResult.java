package org.asobiba.concentration.pictures;

import org.asobiba.core.text.Text;

/** What became of one file in an import. */
public sealed interface ImportResult {
    /** It gave a picture. */
    record Imported(Picture picture) implements ImportResult {}

    /**
     * It was left out.
     *
     * @param file its name, with the folders below the one that was chosen
     * @param reason why, and what to do about it
     */
    record Skipped(String file, Text reason) implements ImportResult {}
}
