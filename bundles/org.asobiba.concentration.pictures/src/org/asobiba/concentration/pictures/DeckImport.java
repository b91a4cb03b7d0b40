package org.asobiba.concentration.pictures;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.lists.ListChoices;
import org.asobiba.concentration.pictures.lists.PairList;
import org.asobiba.concentration.pictures.lists.PassedOver;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * What was read, to be shown before it is kept. Its media can be had from the store, but the deck is not saved.
 *
 * @param deck named by its own title or else by its file. It may have no pairs, and its name may be taken.
 * @param understood a sentence for each decision that was made
 * @param passedOver a sentence for each row, card, sound or file that was left out
 * @param list what a preview may choose again, if it was a list
 */
public record DeckImport(PairDeck deck, List<Text> understood, List<Text> passedOver, Optional<PairList> list) {
    public DeckImport {
        understood = List.copyOf(understood);
        passedOver = List.copyOf(passedOver);
    }

    /**
     * Reads pasted cells, or reads a {@link PairList#source} again with other choices.
     *
     * @param name for a list without a title
     * @throws BadInput if the list is past a limit
     */
    public static DeckImport ofList(String text, ListChoices choices, String name) {
        PairList list = PairList.read(text, choices);
        DeckCheck.requireCounts(list.pairs().size(), 0);
        return new DeckImport(
                        PairDeck.of(list.title(), list.pairs()),
                        list.understood(),
                        list.passedOver().stream().map(PassedOver::text).toList(),
                        Optional.of(list))
                .orNamed(name);
    }

    /** Why there is nothing to keep, if that is so. */
    public Optional<Text> problem() {
        return deck.pairs().isEmpty()
                ? Optional.of(DeckMessages.of(list.isPresent() ? "file.no-pairs" : "deck.empty"))
                : Optional.empty();
    }

    DeckImport orNamed(String name) {
        String own = DeckName.tidy(deck.name());
        return new DeckImport(deck.withName(own.isEmpty() ? DeckName.tidy(name) : own), understood, passedOver, list);
    }
}
