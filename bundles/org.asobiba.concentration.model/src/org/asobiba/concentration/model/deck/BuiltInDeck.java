package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;

/** A deck that comes with the game. Its pairs are made when they are asked for, and are the same in every language. */
public sealed interface BuiltInDeck {
    /** Lower-case words with hyphens. Options and saves hold it, so it never changes. */
    String key();

    Text name();

    /** Its pairs. A generated deck gives those of its usual range. */
    List<Pair> pairs();

    /** The deck under its name in the product's language. */
    default PairDeck deck() {
        return PairDeck.of(name().get(), pairs());
    }

    /** A deck that always has the same pairs. */
    record Fixed(String key, Text name, Supplier<List<Pair>> source) implements BuiltInDeck {
        @Override
        public List<Pair> pairs() {
            return source.get();
        }
    }

    /**
     * A deck that is made for a chosen range. A pair has the same id in every range.
     *
     * @param rangeLabel what the numbers of the range are, such as "Answers" or "Tables"
     * @param widest holds every range that can be chosen
     */
    record Generated(
            String key,
            Text name,
            Text rangeLabel,
            NumberRange widest,
            NumberRange usual,
            Function<NumberRange, List<Pair>> source)
            implements BuiltInDeck {
        @Override
        public List<Pair> pairs() {
            return pairs(usual);
        }

        public List<Pair> pairs(NumberRange range) {
            if (!widest.contains(range)) {
                throw new IllegalArgumentException(range + " is outside " + widest);
            }
            return source.apply(range);
        }
    }
}
