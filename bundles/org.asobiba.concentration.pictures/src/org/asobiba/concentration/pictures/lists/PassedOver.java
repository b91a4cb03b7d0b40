package org.asobiba.concentration.pictures.lists;

import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * A row that gave no pair.
 *
 * @param row from 1, as a spreadsheet would count it
 * @param words how it starts
 */
public record PassedOver(int row, String words, Text reason) {
    public PassedOver {
        words = BadInput.excerpt(words);
    }

    /** All of it in one line. */
    public Text text() {
        return ListMessages.of("row", row, words, reason);
    }
}
