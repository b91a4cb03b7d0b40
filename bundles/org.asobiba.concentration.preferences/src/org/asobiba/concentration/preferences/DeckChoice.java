package org.asobiba.concentration.preferences;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.concentration.model.deck.NumberRange;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.core.text.Text;

/** Where the faces of a game come from. Exactly one choice is in force: {@link DisplayOptions} reads and sets it. */
public sealed interface DeckChoice {
    Text name();

    /** A deck in which all cards of a match are alike. */
    record Classic(Deck deck) implements DeckChoice {
        @Override
        public Text name() {
            return MemoryGame.MESSAGES.text("choice." + deck.name().toLowerCase(Locale.ROOT));
        }
    }

    /** Solo's own characters, as they were typed. */
    record OwnCharacters(String typed) implements DeckChoice {
        @Override
        public Text name() {
            return MemoryGame.MESSAGES.text("option.characters");
        }
    }

    /** A deck in the player's store. */
    record Own(String storedName) implements DeckChoice {
        @Override
        public Text name() {
            return Text.of(storedName);
        }
    }

    /**
     * A built-in deck of pairs.
     *
     * @param range present for a generated deck, and for no other
     */
    record BuiltIn(BuiltInDeck deck, Optional<NumberRange> range) implements DeckChoice {
        private static final Pattern TEXT = Pattern.compile("([a-z-]+)(?::([0-9]{1,3})-([0-9]{1,3}))?");

        /** A generated deck has its usual range. */
        public static BuiltIn of(BuiltInDeck deck) {
            return new BuiltIn(
                    deck, deck instanceof BuiltInDeck.Generated made ? Optional.of(made.usual()) : Optional.empty());
        }

        public static BuiltIn of(BuiltInDeck.Generated deck, NumberRange range) {
            return new BuiltIn(deck, Optional.of(range));
        }

        /** Reads {@code animals}, {@code times} or {@code times:2-5}, if there is such a deck with such a range. */
        static Optional<BuiltIn> read(String text) {
            Matcher parts = TEXT.matcher(
                    Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT));
            Optional<BuiltInDeck> found = parts.matches() ? BuiltInDecks.find(parts.group(1)) : Optional.empty();
            if (found.isEmpty() || parts.group(2) == null) {
                return found.map(BuiltIn::of);
            }
            int from = Integer.parseInt(parts.group(2));
            int to = Integer.parseInt(parts.group(3));
            return found.get() instanceof BuiltInDeck.Generated made
                            && from <= to
                            && made.widest().contains(new NumberRange(from, to))
                    ? Optional.of(of(made, new NumberRange(from, to)))
                    : Optional.empty();
        }

        /** As the option {@code pairs} holds it. */
        String text() {
            return deck.key()
                    + range.map(numbers -> ":" + numbers.from() + "-" + numbers.to())
                            .orElse("");
        }

        public List<Pair> pairs() {
            return deck instanceof BuiltInDeck.Generated made ? made.pairs(range.orElseThrow()) : deck.pairs();
        }

        @Override
        public Text name() {
            return range.map(numbers -> MemoryGame.MESSAGES.text("deck.ranged", deck.name(), rangeName(numbers)))
                    .orElse(deck.name());
        }

        static Text rangeName(NumberRange numbers) {
            return numbers.from() == numbers.to()
                    ? Text.of(numbers.from())
                    : MemoryGame.MESSAGES.text("deck.range", numbers.from(), numbers.to());
        }
    }
}
