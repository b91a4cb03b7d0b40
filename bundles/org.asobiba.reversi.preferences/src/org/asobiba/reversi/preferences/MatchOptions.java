package org.asobiba.reversi.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.classic.ClassicStart;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.classic.TimeControl;
import org.asobiba.reversi.model.classic.TimeLeft;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.model.play.OptionKeys;

/** The classic game's options for match play: the start, the handicaps and the clock. Those that the view reads are public. */
public final class MatchOptions {
    /** The value of {@link #OPENING} for the four discs in the middle. */
    public static final String STANDARD = "standard";

    /** The value of {@link #OPENING} for a random balanced opening. */
    public static final String BALANCED = "balanced";

    /** The corners that a person starts with. They are the first seat's where two people play. */
    public static final Option<Integer> CORNERS = corners("corners");

    /** The corners of the second of two people. */
    public static final Option<Integer> SECOND_CORNERS = corners("corners-2").onlyIf(MatchOptions::twoPeople);

    /** {@link #STANDARD}, {@link #BALANCED} or the id of a named opening. Corners would change what its moves turn. */
    public static final Option<String> OPENING = Option.line("opening", STANDARD, 40)
            .as(Option.Role.SETUP)
            .describedBy(MatchOptions::nameOfOpening)
            .onlyIf(options -> blacksCorners(options) == 0);

    /** Each side's time for the whole game, or 0 for no clock. */
    public static final Option<Integer> MINUTES =
            Option.wholeOrOff(OptionKeys.MINUTES, 0, 1, 60).as(Option.Role.SETUP);

    /** The time that a side gains with each move. */
    public static final Option<Duration> INCREMENT = Option.durationOrOff(
                    OptionKeys.INCREMENT, 0, 1, 60, ChronoUnit.SECONDS)
            .as(Option.Role.SETUP)
            .onlyIf(MatchOptions::timed);

    static final Option<Integer> COMPUTER_CORNERS = corners("computer-corners").onlyIf(ReversiOptions::againstComputer);
    static final Option<Integer> EXTRA_MINUTES =
            extraMinutes(OptionKeys.EXTRA_MINUTES).onlyIf(MatchOptions::timed);
    static final Option<Integer> SECOND_EXTRA_MINUTES =
            extraMinutes(OptionKeys.SECOND_EXTRA_MINUTES).onlyIf(options -> timed(options) && twoPeople(options));

    static final Section START_SECTION = Section.of("start", OPENING, CORNERS, SECOND_CORNERS, COMPUTER_CORNERS);
    static final Section CLOCK_SECTION = Section.of("clock", MINUTES, INCREMENT, EXTRA_MINUTES, SECOND_EXTRA_MINUTES);

    private static final int MAX_CORNERS = 4;
    private static final Messages MESSAGES = Messages.beside(MatchOptions.class);

    private MatchOptions() {}

    /**
     * The board on which games begin.
     *
     * @throws BadOption if there is no such opening
     */
    public static ClassicStart start(Options options) {
        int corners = blacksCorners(options);
        if (corners != 0) {
            return ClassicStart.withCorners(corners > 0 ? DiscColour.BLACK : DiscColour.WHITE, Math.abs(corners));
        }
        return switch (opening(options)) {
            case STANDARD -> ClassicStart.STANDARD;
            case BALANCED -> new ClassicStart.Balanced();
            default ->
                Openings.byId(opening(options))
                        .map(named -> new ClassicStart.Fixed(Line.of(Position.START, named.moves())))
                        .orElseThrow(() -> new BadOption(
                                OPENING, MESSAGES.text("no-such-opening", BadInput.excerpt(options.get(OPENING)))));
        };
    }

    static Optional<TimeControl> clock(Options options) {
        if (!timed(options)) {
            return Optional.empty();
        }
        return Optional.of(new TimeControl(
                new TimeLeft(time(options, DiscColour.BLACK), time(options, DiscColour.WHITE)),
                options.get(INCREMENT)));
    }

    static List<Option<?>> ofSeat(int seat) {
        return seat == 0 ? List.of(CORNERS, EXTRA_MINUTES) : List.of(SECOND_CORNERS, SECOND_EXTRA_MINUTES);
    }

    static List<Picker> pickers(Options options) {
        List<Picker> pickers = new ArrayList<>(List.of(cornersPicker(CORNERS)));
        if (SECOND_CORNERS.appliesTo(options)) {
            pickers.add(cornersPicker(SECOND_CORNERS));
        }
        pickers.add(clockPicker(options));
        if (OPENING.appliesTo(options)) {
            List<Picker.Item> items = Stream.of(STANDARD, BALANCED, opening(options))
                    .distinct()
                    .map(value -> new Picker.Item(nameOfOpening(value), Preset.of(OPENING, value)))
                    .toList();
            pickers.add(new Picker(OPENING.key(), MESSAGES.text("option.opening"), items));
        }
        return pickers;
    }

    /** Negative if they are White's. Where both sides have some, only the difference is put on the board. */
    private static int blacksCorners(Options options) {
        int lead = options.get(CORNERS) - options.get(twoPeople(options) ? SECOND_CORNERS : COMPUTER_CORNERS);
        return ReversiOptions.people(options).first() == DiscColour.BLACK ? lead : -lead;
    }

    private static Duration time(Options options, DiscColour colour) {
        int second = twoPeople(options) ? options.get(SECOND_EXTRA_MINUTES) : 0;
        int extra = colour == ReversiOptions.people(options).first() ? options.get(EXTRA_MINUTES) : second;
        return Duration.ofMinutes(options.get(MINUTES) + (long) extra);
    }

    private static Picker cornersPicker(Option<Integer> option) {
        List<Picker.Item> items = IntStream.rangeClosed(0, MAX_CORNERS)
                .mapToObj(count -> new Picker.Item(
                        MESSAGES.text("picker.corners", count),
                        Preset.of(option, count).with(COMPUTER_CORNERS, 0)))
                .toList();
        return new Picker(option.key(), MESSAGES.text("option." + option.key()), items);
    }

    /** The usual times, and the player's own if it is another. */
    private static Picker clockPicker(Options options) {
        List<Integer> own = List.of(
                options.get(MINUTES),
                timed(options) ? (int) options.get(INCREMENT).toSeconds() : 0);
        List<Picker.Item> items = Stream.of(
                        List.of(0, 0), List.of(1, 0), List.of(3, 2), List.of(5, 0), List.of(10, 5), List.of(20, 0), own)
                .distinct()
                .map(time -> clockItem(time.get(0), time.get(1)))
                .toList();
        return new Picker(MINUTES.key(), MESSAGES.text("section.clock"), items);
    }

    private static Picker.Item clockItem(int minutes, int increment) {
        Text label = minutes == 0
                ? MESSAGES.text("option.clock-minutes.off")
                : MESSAGES.text(increment == 0 ? "option.clock-minutes.unit" : "picker.increment", minutes, increment);
        Preset time = Preset.of(MINUTES, minutes);
        return new Picker.Item(label, minutes == 0 ? time : time.with(INCREMENT, Duration.ofSeconds(increment)));
    }

    /** A value of {@link #OPENING} in the player's words. */
    public static Text nameOfOpening(String value) {
        String id = value.toLowerCase(Locale.ROOT);
        return STANDARD.equals(id) || BALANCED.equals(id)
                ? MESSAGES.text("opening." + id)
                : Openings.byId(id).map(Opening::name).orElse(Text.of(value));
    }

    private static String opening(Options options) {
        return options.get(OPENING).toLowerCase(Locale.ROOT);
    }

    private static boolean timed(Options options) {
        return options.get(MINUTES) > 0;
    }

    private static boolean twoPeople(Options options) {
        return !ReversiOptions.againstComputer(options);
    }

    private static Option<Integer> corners(String key) {
        return Option.wholeOrOff(key, 0, 1, MAX_CORNERS).as(Option.Role.SETUP).asHandicap();
    }

    private static Option<Integer> extraMinutes(String key) {
        return Option.wholeOrOff(key, 0, 1, 60).as(Option.Role.SETUP).asHandicap();
    }
}
