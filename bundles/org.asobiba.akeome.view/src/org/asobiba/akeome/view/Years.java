package org.asobiba.akeome.view;

import java.time.Year;
import org.asobiba.akeome.preferences.AkeomeOptions;
import org.asobiba.ui.Table;

/**
 * The score as the board shows it: a year that goes up by one with each word. The rules count only the words.
 *
 * @param first the year before any word
 */
record Years(int first) {
    /** From the year that the player set, or else the present one. */
    static Years of(Table<?, ?> table, Year present) {
        return new Years(
                AkeomeOptions.chosenYear(table.option(AkeomeOptions.FIRST_YEAR)).orElse(present.getValue()));
    }

    int after(int words) {
        return first + words;
    }
}
