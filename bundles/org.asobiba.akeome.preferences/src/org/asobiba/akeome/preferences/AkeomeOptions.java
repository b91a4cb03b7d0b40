package org.asobiba.akeome.preferences;

import java.time.Duration;
import java.util.List;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Messages;

/** What can be set in Akeome. Each default is the original game's, and the levels differ from that. */
final class AkeomeOptions {
    static final Option<Integer> TICK_MS = Option.whole("tick-ms", 100, 20, 1000);
    static final Option<Integer> WAVE_TICKS = Option.whole("wave-ticks", 21, 3, 300);
    static final Option<Integer> DENSITY = Option.whole("wave-density", 50, 5, 100);
    static final Option<Integer> SPEED_UP = Option.wholeOrOff("speed-up", 0, 1, 50);
    static final Option<Integer> HINT_SECONDS = Option.wholeOrOff("hint-seconds", 0, 1, 120);
    static final Option<Integer> SWEEP_TICK = Option.whole("sweep-tick", 10, 1, 100);
    static final Option<Integer> VANISH_TICK = Option.whole("vanish-tick", 16, 2, 200);
    static final Option<Integer> ROWS_CLEARED = Option.wholeOrOff("rows-cleared", 3, 1, 16);
    static final Option<Integer> COLUMNS = Option.whole("columns", 8, 4, 12);
    static final Option<Integer> ROWS = Option.whole("rows", 10, 6, 16);
    static final Option<String> WORD = Option.line("word", "あけおめ", 80).as(Option.Role.SETUP);
    static final Option<String> ANSWER = Option.line("answer", "謹賀新年", 80).as(Option.Role.SETUP);
    static final Option<Boolean> LATIN = Option.toggle("latin-letters", false).as(Option.Role.PERSONAL);
    static final Option<Integer> FIRST_YEAR =
            Option.whole("starting-year", 2020, 0, 9999).as(Option.Role.PERSONAL);

    static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("pace", TICK_MS, WAVE_TICKS, DENSITY, SPEED_UP, HINT_SECONDS),
                    Section.of("word", WORD, ANSWER, LATIN, FIRST_YEAR),
                    Section.of("celebration", SWEEP_TICK, VANISH_TICK, ROWS_CLEARED),
                    Section.of("well", COLUMNS, ROWS)),
            List.of(
                    // Dense waves make a level pile, which nearly always holds a word.
                    Level.named("easy").with(WAVE_TICKS, 42).with(DENSITY, 70).with(HINT_SECONDS, 6),
                    Level.named("original"),
                    Level.named("normal").with(SPEED_UP, 3),
                    Level.named("hard").with(WAVE_TICKS, 16).with(SPEED_UP, 3)),
            "normal");

    private static final Messages MESSAGES = Messages.beside(AkeomeOptions.class);
    private static final int SHORTEST_WORD = 3;
    private static final int LONGEST_WORD = 6;

    private AkeomeOptions() {}

    /**
     * The settings that these values amount to.
     *
     * @throws BadOption if they do not go together
     */
    static AkeomeSettings settings(Options options) {
        int tickMillis = options.get(TICK_MS);
        return new AkeomeSettings(
                new AkeomeSettings.Size(options.get(COLUMNS), options.get(ROWS)),
                Duration.ofMillis(tickMillis),
                new AkeomeSettings.Waves(options.get(WAVE_TICKS), options.get(DENSITY), options.get(SPEED_UP)),
                celebration(options),
                options.get(HINT_SECONDS) * 1000 / tickMillis,
                wording(options));
    }

    private static AkeomeSettings.Celebration celebration(Options options) {
        int sweep = options.get(SWEEP_TICK);
        if (options.get(VANISH_TICK) <= sweep) {
            throw new BadOption(VANISH_TICK, MESSAGES.text("bad.vanish-tick", sweep));
        }
        if (options.get(ROWS_CLEARED) > options.get(ROWS)) {
            throw new BadOption(ROWS_CLEARED, MESSAGES.text("bad.rows-cleared", options.get(ROWS)));
        }
        return new AkeomeSettings.Celebration(sweep, options.get(VANISH_TICK), options.get(ROWS_CLEARED));
    }

    private static AkeomeSettings.Wording wording(Options options) {
        Word word = Word.of(options.get(WORD));
        if (word.length() < SHORTEST_WORD || word.length() > LONGEST_WORD) {
            throw new BadOption(WORD, MESSAGES.text("bad.word", SHORTEST_WORD, LONGEST_WORD, word.length()));
        }
        Word typed = Word.of(options.get(ANSWER));
        Word answer = typed.length() == 0 ? word : typed;
        if (answer.length() != word.length()) {
            throw new BadOption(ANSWER, MESSAGES.text("bad.answer", word.length(), answer.length()));
        }
        return new AkeomeSettings.Wording(word, answer, options.get(FIRST_YEAR), options.get(LATIN));
    }
}
