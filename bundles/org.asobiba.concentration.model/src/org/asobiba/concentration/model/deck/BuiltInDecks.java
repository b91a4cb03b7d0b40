package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The built-in decks of pairs. */
public final class BuiltInDecks {
    private static final List<BuiltInDeck> ALL = Stream.of(PictureDecks.ALL, LetterDecks.ALL, NumberDecks.ALL)
            .flatMap(List::stream)
            .toList();

    private BuiltInDecks() {}

    /** In the order in which they are offered. */
    public static List<BuiltInDeck> all() {
        return ALL;
    }

    public static Optional<BuiltInDeck> find(String key) {
        return ALL.stream().filter(deck -> deck.key().equals(key)).findFirst();
    }
}
