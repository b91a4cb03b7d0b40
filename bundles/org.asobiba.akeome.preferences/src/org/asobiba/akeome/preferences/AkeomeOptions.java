package org.asobiba.akeome.preferences;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** What can be set in Akeome. Each default is the original game's, and the levels differ from that. The view reads the public ones. */
public final class AkeomeOptions {
    /** The length of a tick, which sets the speed of the whole game. */
    public static final Option<Duration> TICK =
            Option.duration("tick-ms", 100, 20, 1000, ChronoUnit.MILLIS).asHandicap();

    static final Option<Integer> WAVE_TICKS = inTicks(Option.whole("wave-ticks", 21, 3, 300));
    static final Option<Integer> REFILL_TICKS =
            inTicks(Option.wholeOrOff("refill-ticks", 0, 1, 100)).asHandicap();
    static final Option<Integer> DENSITY = Option.whole("wave-density", 50, 5, 100);
    static final Option<Integer> SPEED_UP = Option.wholeOrOff("speed-up", 0, 1, 50);
    static final Option<Duration> HINT =
            Option.durationOrOff("hint-seconds", 0, 1, 120, ChronoUnit.SECONDS).asHandicap();
    static final Option<Integer> SWEEP_TICK = inTicks(Option.whole("sweep-tick", 10, 1, 100));
    static final Option<Integer> VANISH_TICK = inTicks(Option.whole("vanish-tick", 16, 2, 200));
    static final Option<Integer> ROWS_CLEARED = Option.wholeOrOff("rows-cleared", 3, 1, 16);
    static final Option<Integer> COLUMNS = Option.whole("columns", 8, 4, 12);
    static final Option<Integer> ROWS = Option.whole("rows", 10, 6, 16);
    static final Option<String> WORD = Option.line("word", "あけおめ", 80).as(Option.Role.SETUP);
    static final Option<String> ANSWER = Option.line("answer", "謹賀新年", 80).as(Option.Role.SETUP);

    /** Whether kana are shown as Latin letters. */
    public static final Option<Boolean> LATIN =
            Option.toggle("latin-letters", false).as(Option.Role.PERSONAL);

    /** A year, or nothing for the present one. It is text because every number that it could be, 0 too, is a year. */
    public static final Option<String> FIRST_YEAR =
            Option.line("starting-year", "", 20).as(Option.Role.PERSONAL);

    static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("pace", TICK, WAVE_TICKS, REFILL_TICKS, DENSITY, SPEED_UP, HINT),
                    Section.of("word", WORD, ANSWER, LATIN, FIRST_YEAR),
                    Section.of("celebration", SWEEP_TICK, VANISH_TICK, ROWS_CLEARED),
                    Section.of("well", COLUMNS, ROWS)),
            List.of(
                    Level.named("gentle")
                            .with(WAVE_TICKS, 150)
                            .with(DENSITY, 100)
                            .with(SPEED_UP, 30)
                            .with(REFILL_TICKS, 1)
                            .with(HINT, Duration.ofSeconds(2)),
                    // Dense waves make a level pile, which nearly always holds a word.
                    Level.named("easy").with(WAVE_TICKS, 42).with(DENSITY, 70).with(HINT, Duration.ofSeconds(6)),
                    Level.named("original"),
                    Level.named("normal").with(SPEED_UP, 3),
                    Level.named("hard").with(WAVE_TICKS, 16).with(SPEED_UP, 3)),
            "normal");

    private static final Messages MESSAGES = Messages.beside(AkeomeOptions.class);
    private static final int SHORTEST_WORD = 3;
    private static final int LONGEST_WORD = 6;
    private static final Kind.Whole YEARS = new Kind.Whole(0, 9999, false);

    private AkeomeOptions() {}

    /** The year that a value of {@link #FIRST_YEAR} names, if it names one. */
    public static Optional<Integer> chosenYear(String value) {
        return YEARS.read(value);
    }

    /** The letters that are traced under these values. */
    public static Word word(Options options) {
        return Word.of(options.get(WORD));
    }

    /** The key of the level that these values are at, whatever the player's handicaps. */
    public static String stepOf(Options options) {
        return SHEET.stepOf(options);
    }

    /**
     * The settings that these values amount to.
     *
     * @throws BadOption if they do not go together
     */
    static AkeomeSettings settings(Options options) {
        if (!options.get(FIRST_YEAR).isEmpty()
                && chosenYear(options.get(FIRST_YEAR)).isEmpty()) {
            throw new BadOption(FIRST_YEAR, MESSAGES.text("bad.starting-year", Text.of(YEARS.most())));
        }
        Duration tick = options.get(TICK);
        return new AkeomeSettings(
                new AkeomeSettings.Size(options.get(COLUMNS), options.get(ROWS)),
                tick,
                new AkeomeSettings.Waves(
                        options.get(WAVE_TICKS),
                        options.get(DENSITY),
                        options.get(SPEED_UP),
                        options.get(REFILL_TICKS)),
                celebration(options),
                (int) (options.get(HINT).toMillis() / tick.toMillis()),
                wording(options));
    }

    private static AkeomeSettings.Celebration celebration(Options options) {
        int sweep = options.get(SWEEP_TICK);
        if (options.get(VANISH_TICK) <= sweep) {
            throw new BadOption(
                    VANISH_TICK,
                    MESSAGES.text(
                            "bad.vanish-tick",
                            BigDecimal.valueOf(sweep * options.get(TICK).toMillis(), 3)));
        }
        if (options.get(ROWS_CLEARED) > options.get(ROWS)) {
            throw new BadOption(ROWS_CLEARED, MESSAGES.text("bad.rows-cleared", options.get(ROWS)));
        }
        return new AkeomeSettings.Celebration(sweep, options.get(VANISH_TICK), options.get(ROWS_CLEARED));
    }

    private static AkeomeSettings.Wording wording(Options options) {
        Word word = word(options);
        if (word.length() < SHORTEST_WORD || word.length() > LONGEST_WORD) {
            throw new BadOption(WORD, MESSAGES.text("bad.word", SHORTEST_WORD, LONGEST_WORD, word.length()));
        }
        Word typed = Word.of(options.get(ANSWER));
        Word answer = typed.length() == 0 ? word : typed;
        if (answer.length() != word.length()) {
            throw new BadOption(ANSWER, MESSAGES.text("bad.answer", word.length(), answer.length()));
        }
        return new AkeomeSettings.Wording(word, answer);
    }

    private static Option<Integer> inTicks(Option<Integer> option) {
        return option.inUnitsOf(options -> options.get(TICK));
    }
}
