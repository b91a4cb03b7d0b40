package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Concentration;
import org.asobiba.concentration.model.Sides;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairDraw;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.Dealer;
import org.asobiba.core.Dice;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;

/** Draws a game's pairs from a built-in deck or one of the player's own, and settles the board that they make. */
record PairDealer(MemoryGame game, DeckChoice deck, boolean practice) implements Dealer {
    static final Option<SmallDeck> SMALL_DECK =
            Option.choice("small-deck", SmallDeck.FILL).as(Option.Role.SETUP).onlyIf(DisplayOptions::hasPairs);

    /** What becomes of a board that needs more pairs than its deck can give. */
    enum SmallDeck {
        FILL,
        SHRINK
    }

    @Override
    public boolean isSlow() {
        return deck instanceof DeckChoice.Own;
    }

    @Override
    public Options prepare(Options options, long seed, List<Map<String, String>> records) {
        if (deck instanceof DeckChoice.BuiltIn builtIn) {
            return deal(PairDeck.of("", builtIn.pairs()), options, seed, records, dealt -> Optional.empty());
        }
        DeckStore store = DeckStore.shared();
        try {
            return deal(
                    store.load(options.get(DisplayOptions.PICTURES)),
                    options,
                    seed,
                    records,
                    dealt -> Optional.of(store.keep(dealt)));
        } catch (BadInput missingOrUnwritable) {
            // The board then tries the deck by its name, and says what is wrong.
            return options.with(DealtCards.OPTION, new DealtCards.FirstFaces().text());
        }
    }

    private Options deal(
            PairDeck whole,
            Options options,
            long seed,
            List<Map<String, String>> records,
            Function<PairDeck, Optional<String>> keep) {
        Dice dice = ClassicDealer.diceFor(seed);
        Dice forSides = new Dice(dice.nextLong());
        BoardSpec board = game.settings(options).board();
        List<Pair> drawn = practice && !records.isEmpty()
                ? PairDraw.forPractice(whole.pairs(), board.faces(), records, dice)
                : PairDraw.atRandom(whole.pairs(), board.faces(), dice);
        // The board is settled here, so the game's code and its statistics need not say how.
        Options settled = options.with(SMALL_DECK, SmallDeck.FILL);
        if (options.get(SMALL_DECK) == SmallDeck.SHRINK) {
            board = board.shrunkTo(drawn.size());
            settled = settled.with(game.boardOptions().rows(), board.rows())
                    .with(game.boardOptions().columns(), board.columns());
        }
        List<Pair> pairs = drawn.subList(0, Math.min(drawn.size(), board.faces()));
        Concentration rules = game.rules(settled);
        Sides sides = Sides.deal(rules.start(rules.deal(new Dice(seed))).faces(), whole.twoBacks(), forSides);
        DealtCards dealt = new DealtCards.Pairs(
                keep.apply(whole.withPairs(pairs)),
                sides,
                pairs.stream().map(Pair::id).toList());
        return settled.with(DealtCards.OPTION, dealt.text());
    }
}
