package org.asobiba.concentration.pictures.lists;

import java.util.List;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * What was understood of a list.
 *
 * @param source the list itself, to be read again with other choices
 * @param title from its title line or Anki's deck name, or empty
 * @param header whether a row was taken to name the columns
 * @param pairs there may be none, or more than a deck holds
 * @param understood a sentence for each decision: the separator, the title, the header and the columns
 * @param passedOver every other row that has something in it and gave no pair
 */
public record PairList(
        String source,
        String title,
        Separator separator,
        boolean header,
        List<Pair> pairs,
        List<Text> understood,
        List<PassedOver> passedOver) {
    public PairList {
        pairs = List.copyOf(pairs);
        understood = List.copyOf(understood);
        passedOver = List.copyOf(passedOver);
    }

    /**
     * Reads a file's text or pasted cells.
     *
     * @throws BadInput if it is past the limits for a list, or is not text
     */
    public static PairList read(String text, ListChoices choices) {
        return ListReader.read(text, choices);
    }
}
