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
        return inPairs(deck)
                .or(() -> DeckName.tidy(deck.name()).isEmpty()
                        ? Optional.of(DeckMessages.of("deck.unnamed"))
                        : Optional.empty());
    }

    /** Whether it has too many pairs or photos, and by how much. */
    public static Optional<Text> pastLimit(PairDeck deck) {
        return pastLimit(deck.pairs().size(), deck.photos().size());
    }

    static void require(PairDeck deck) {
        problem(deck).ifPresent(DeckCheck::refuse);
    }

    static void requirePairs(PairDeck deck) {
        inPairs(deck).ifPresent(DeckCheck::refuse);
    }

    static void requireCounts(int pairs, int photos) {
        pastLimit(pairs, photos).ifPresent(DeckCheck::refuse);
    }

    static void requireMediaSize(long bytes) {
        if (bytes > (long) ImportLimits.DECK_MEGABYTES << 20) {
            refuse(DeckMessages.of("deck.too-heavy", ImportLimits.DECK_MEGABYTES));
        }
    }

    private static Optional<Text> inPairs(PairDeck deck) {
        if (deck.pairs().isEmpty()) {
            return Optional.of(DeckMessages.of("deck.empty"));
        }
        return pastLimit(deck)
                .or(() -> IntStream.range(0, deck.pairs().size())
                        .filter(at -> !deck.pairs().get(at).isComplete())
                        .mapToObj(at -> DeckMessages.of("deck.incomplete", at + 1))
                        .findFirst());
    }

    private static Optional<Text> pastLimit(int pairs, int photos) {
        if (pairs > DeckLimits.PAIRS) {
            return Optional.of(DeckMessages.of("deck.too-many-pairs", pairs, DeckLimits.PAIRS));
        }
        return photos > DeckLimits.PHOTOS
                ? Optional.of(DeckMessages.of("deck.too-many-photos", photos, DeckLimits.PHOTOS))
                : Optional.empty();
    }

    private static void refuse(Text reason) {
        throw new BadInput(reason);
    }
}
