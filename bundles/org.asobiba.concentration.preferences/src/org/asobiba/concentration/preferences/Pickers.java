package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.NumberRange;
import org.asobiba.concentration.model.deck.PairDraw;
import org.asobiba.core.Dice;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;

/** The rows of pictures that can be chosen before a memory game. The view knows each row by its key. */
public final class Pickers {
    public static final String DECK = "deck";
    public static final String RANGE = "range";
    public static final String SMALL_DECK = "small-deck";
    public static final String PRACTICE = "practice";
    public static final String BOARD = "board";
    public static final String CLOCK = "clock";
    public static final String REVEAL = "reveal";
    public static final String FIRST = "first";

    private static final Duration USUAL_PREVIEW = Duration.ofSeconds(5);

    private Pickers() {}

    /** The row of decks, those that the chosen deck calls for, and then a game's own. */
    static List<Picker> afterDeck(MemoryGame game, Options options, Picker... others) {
        DisplayOptions display = game.displayOptions();
        DeckChoice chosen = display.choice(options);
        List<Picker> rows = new ArrayList<>();
        rows.add(picker(
                DECK,
                new OfferedDecks(display, options)
                        .all().stream()
                                .map(choice -> new Picker.Item(choice.name(), display.choose(choice, options)))
                                .toList()));
        if (chosen instanceof DeckChoice.BuiltIn builtIn && builtIn.deck() instanceof BuiltInDeck.Generated made) {
            rows.add(new Picker(
                    RANGE,
                    made.rangeLabel(),
                    ranges(made, builtIn.range().orElseThrow()).stream()
                            .map(range -> new Picker.Item(
                                    DeckChoice.BuiltIn.rangeName(range),
                                    display.choose(DeckChoice.BuiltIn.of(made, range), options)))
                            .toList()));
        }
        rows.addAll(List.of(others));
        if (mayBeTooSmall(chosen, game.settings(options).board().faces())) {
            rows.add(picker(
                    SMALL_DECK,
                    Stream.of(PairDealer.SmallDeck.values())
                            .map(way -> item("choice." + keyOf(way), Preset.of(PairDealer.SMALL_DECK, way)))
                            .toList()));
        }
        if (DisplayOptions.hasPairs(options)) {
            rows.add(picker(
                    PRACTICE,
                    List.of(
                            item("picker.practice.off", Preset.of(DisplayOptions.PRACTICE, false)),
                            item("picker.practice.on", Preset.of(DisplayOptions.PRACTICE, true)))));
        }
        return rows;
    }

    /** The ranges that lessons go through: up to 5, 10, 20 and so on, or one table at a time. */
    private static List<NumberRange> ranges(BuiltInDeck.Generated deck, NumberRange present) {
        NumberRange widest = deck.widest();
        Stream<NumberRange> steps = "times".equals(deck.key())
                ? IntStream.rangeClosed(2, 9).mapToObj(table -> new NumberRange(table, table))
                : IntStream.of(5, 10, 20, 50).mapToObj(top -> new NumberRange(widest.from(), top));
        return Stream.concat(steps.filter(widest::contains), Stream.of(deck.usual(), widest, present))
                .distinct()
                .toList();
    }

    /** The size of an own deck is on the disk, which is not read for the table. */
    private static boolean mayBeTooSmall(DeckChoice deck, int faces) {
        return deck instanceof DeckChoice.BuiltIn builtIn
                ? PairDraw.atRandom(builtIn.pairs(), faces, new Dice(0)).size() < faces
                : deck instanceof DeckChoice.Own;
    }

    /** What the row for a small deck has chosen. */
    public static boolean shrinksBoard(Options options) {
        return options.get(PairDealer.SMALL_DECK) == PairDealer.SmallDeck.SHRINK;
    }

    static Picker board(Picker.Item... sizes) {
        return picker(BOARD, List.of(sizes));
    }

    /** It leaves each seat's own limit alone, because that is the handicap of whoever sits there. */
    static Picker clock() {
        Stream<Picker.Item> speeds = Stream.of(ClockSpeed.values())
                .map(speed -> item(
                        "choice." + keyOf(speed),
                        Preset.of(PartySeat.CLOCK, true).with(PartySeat.CLOCK_SPEED, speed)));
        Picker.Item none = item("picker.clock.none", Preset.of(PartySeat.CLOCK, false));
        return picker(CLOCK, Stream.concat(Stream.of(none), speeds).toList());
    }

    /** What the row of clocks has chosen: empty for no clock. */
    public static Optional<ClockSpeed> clockSpeed(Options options) {
        return options.get(PartySeat.CLOCK) ? Optional.of(options.get(PartySeat.CLOCK_SPEED)) : Optional.empty();
    }

    /** A preview keeps the length that the player has set. */
    static Picker reveal(Options options) {
        Duration preview = options.get(CommonOptions.PREVIEW);
        Preset hidden = Preset.of(CommonOptions.FACE_UP, false);
        return picker(
                REVEAL,
                List.of(
                        item("picker.reveal.never", hidden.with(CommonOptions.PREVIEW, Duration.ZERO)),
                        item(
                                "picker.reveal.preview",
                                hidden.with(CommonOptions.PREVIEW, preview.isZero() ? USUAL_PREVIEW : preview)),
                        item("picker.reveal.always", Preset.of(CommonOptions.FACE_UP, true))));
    }

    static Picker first(Option<MemoryDuel.Side> first) {
        return picker(
                FIRST,
                List.of(
                        item("option.first.person", Preset.of(first, MemoryDuel.Side.PERSON)),
                        item("choice.computer", Preset.of(first, MemoryDuel.Side.COMPUTER))));
    }

    private static Picker picker(String key, List<Picker.Item> items) {
        return new Picker(key, MemoryGame.MESSAGES.text("picker." + key), items);
    }

    private static Picker.Item item(String labelKey, Preset values) {
        return new Picker.Item(MemoryGame.MESSAGES.text(labelKey), values);
    }

    private static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
