package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.stream.Collectors;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * The options of one game that decide what its cards show, and that the rules never read. Four of them name a deck. The
 * first of {@code pairs}, {@code pictures} and {@code characters} that is set is in force, and otherwise {@code deck}.
 *
 * @param takesCharacters whether the game has the option {@code characters}
 * @param names what was typed for each seat, from the first, as far as the game has such options
 */
public record DisplayOptions(Option<Deck> deck, boolean takesCharacters, List<Option<String>> names) {
    /** A built-in deck of pairs with its range, or empty. It goes with a deal code, so that a friend gets the same cards. */
    public static final Option<String> PAIRS = Option.line("pairs", "", 60)
            .as(Option.Role.SETUP)
            .describedBy(
                    text -> DeckChoice.BuiltIn.read(text).map(DeckChoice::name).orElse(Text.of(text)));

    /** The name of one of the player's own decks, or empty. */
    public static final Option<String> PICTURES =
            Option.line("pictures", "", 60).as(Option.Role.PERSONAL);

    /** Solo's own faces, with room for 26 of the longest emoji. A level clears it, because it has to fit the board. */
    public static final Option<String> CHARACTERS =
            Option.line("characters", "", 400).onlyIf(options -> !hasPairs(options));

    /** Whether a new game leans towards the pairs that its players have missed. */
    public static final Option<Boolean> PRACTICE =
            Option.toggle("practice", false).as(Option.Role.PERSONAL).onlyIf(DisplayOptions::hasPairs);

    public DisplayOptions {
        names = List.copyOf(names);
    }

    /** Whether the faces come from a list of pairs, built in or the player's own. */
    static boolean hasPairs(Options options) {
        return !options.get(PAIRS).isEmpty() || !options.get(PICTURES).isEmpty();
    }

    /**
     * The deck that is in force.
     *
     * @throws BadOption if {@code pairs} names no deck
     */
    public DeckChoice choice(Options options) {
        String pairs = options.get(PAIRS);
        if (!pairs.isEmpty()) {
            return DeckChoice.BuiltIn.read(pairs).orElseThrow(() -> noSuchDeck(pairs));
        }
        if (!options.get(PICTURES).isEmpty()) {
            return new DeckChoice.Own(options.get(PICTURES));
        }
        return Characters.split(options.get(CHARACTERS)).isEmpty()
                ? new DeckChoice.Classic(options.get(deck))
                : new DeckChoice.OwnCharacters(options.get(CHARACTERS));
    }

    /** What puts a deck in force in place of the present one, for {@code Table.startWith} or a picker. */
    public Preset choose(DeckChoice wanted, Options present) {
        DeckChoice before = choice(present);
        if (wanted.equals(before)) {
            return Preset.NONE;
        }
        Preset values = Preset.of(PAIRS, wanted instanceof DeckChoice.BuiltIn builtIn ? builtIn.text() : "")
                .with(PICTURES, wanted instanceof DeckChoice.Own own ? own.storedName() : "");
        if (takesCharacters) {
            values = values.with(CHARACTERS, wanted instanceof DeckChoice.OwnCharacters own ? own.typed() : "");
        }
        if (wanted instanceof DeckChoice.Classic classic) {
            values = values.with(deck, classic.deck());
        }
        return values.with(OfferedDecks.RECENT, new OfferedDecks(this, present).recentBefore(wanted));
    }

    /** Clears the options that would be in force in place of this one. */
    Preset clearedBy(String key) {
        Preset cleared = Preset.NONE;
        for (Option<String> earlier :
                takesCharacters ? List.of(PAIRS, PICTURES, CHARACTERS) : List.of(PAIRS, PICTURES)) {
            if (earlier.key().equals(key)) {
                return cleared;
            }
            cleared = cleared.with(earlier, "");
        }
        return deck.key().equals(key) ? cleared : Preset.NONE;
    }

    private static BadOption noSuchDeck(String text) {
        String known = BuiltInDecks.all().stream()
                .map(each -> each instanceof BuiltInDeck.Generated made
                        ? DeckChoice.BuiltIn.of(made, made.widest()).text()
                        : each.key())
                .collect(Collectors.joining(", "));
        return new BadOption(PAIRS, MemoryGame.MESSAGES.text("problem.pairs", BadInput.excerpt(text), known));
    }
}
