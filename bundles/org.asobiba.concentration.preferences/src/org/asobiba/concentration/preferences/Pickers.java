package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;

/** The rows of pictures that can be chosen before a memory game. The view knows each row by its key. */
public final class Pickers {
    public static final String DECK = "deck";
    public static final String BOARD = "board";
    public static final String CLOCK = "clock";
    public static final String REVEAL = "reveal";
    public static final String FIRST = "first";

    private static final int PREVIEW_MILLIS = 5_000;

    private Pickers() {}

    static Picker deck(DisplayOptions display, Options options) {
        return picker(
                DECK,
                new OfferedDecks(display, options)
                        .all().stream()
                                .map(choice -> new Picker.Item(choice.name(), display.choose(choice, options)))
                                .toList());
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
        int millis = options.get(CommonOptions.PREVIEW);
        Preset hidden = Preset.of(CommonOptions.FACE_UP, false);
        return picker(
                REVEAL,
                List.of(
                        item("picker.reveal.never", hidden.with(CommonOptions.PREVIEW, 0)),
                        item(
                                "picker.reveal.preview",
                                hidden.with(CommonOptions.PREVIEW, millis == 0 ? PREVIEW_MILLIS : millis)),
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
