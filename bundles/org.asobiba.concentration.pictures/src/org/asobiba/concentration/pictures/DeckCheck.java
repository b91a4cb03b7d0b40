package org.asobiba.concentration.pictures;

import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** What a deck must be like to be stored. */
public final class DeckCheck {
    private DeckCheck() {}

    /** Why a deck cannot be stored. It reads no file, so the editor may ask at every key. */
    public static Optional<Text> problem(PairDeck deck) {
        if (deck.pairs().isEmpty()) {
            return Optional.of(DeckMessages.of("deck.empty"));
        }
        return pastLimit(deck)
                .or(() -> IntStream.range(0, deck.pairs().size())
                        .filter(at -> !deck.pairs().get(at).isComplete())
                        .mapToObj(at -> DeckMessages.of("deck.incomplete", at + 1))
                        .findFirst())
                .or(() -> DeckName.tidy(deck.name()).isEmpty()
                        ? Optional.of(DeckMessages.of("deck.unnamed"))
                        : Optional.empty());
    }

    /** Whether it has too many pairs or photos, and by how much. */
    public static Optional<Text> pastLimit(PairDeck deck) {
        if (deck.pairs().size() > DeckLimits.PAIRS) {
            return Optional.of(
                    DeckMessages.of("deck.too-many-pairs", deck.pairs().size(), DeckLimits.PAIRS));
        }
        int photos = deck.photos().size();
        return photos > DeckLimits.PHOTOS
                ? Optional.of(DeckMessages.of("deck.too-many-photos", photos, DeckLimits.PHOTOS))
                : Optional.empty();
    }

    static void require(PairDeck deck) {
        problem(deck).ifPresent(reason -> {
            throw new BadInput(reason);
        });
    }
}
