package org.asobiba.reversi.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Player;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.engine.bots.Strategy;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.play.OptionKeys;

/** The options of both games. Those that the views read are public. */
public final class ReversiOptions {
    static final int TOP_LEVEL = 9;

    /** The lowest level that takes long enough for {@link #THINKING_TIME} to matter. */
    static final int FIRST_SLOW_LEVEL = 8;

    static final Option<Opponent> OPPONENT =
            Option.choice(OptionKeys.OPPONENT, Opponent.COMPUTER).as(Option.Role.SETUP);
    static final Option<DiscColour> COLOUR = Option.choice(OptionKeys.COLOUR, DiscColour.BLACK)
            .as(Option.Role.SETUP)
            .onlyIf(ReversiOptions::againstComputer);
    static final Option<Boolean> GENTLE = Option.toggle("gentle", false).onlyIf(ReversiOptions::againstComputer);
    static final Option<Integer> STRENGTH =
            Option.whole("strength", 2, 1, TOP_LEVEL).onlyIf(ReversiOptions::playsToWin);
    static final Option<Boolean> MOVE_VALUES =
            Option.toggle("move-values", false).as(Option.Role.PERSONAL);
    static final Option<Duration> INTERVAL =
            Option.duration("interval", 2000, 100, 60_000, ChronoUnit.MILLIS).onlyIf(ReversiOptions::againstComputer);
    static final Option<PlayingStyle> STYLE =
            Option.choice("style", PlayingStyle.TABLE).onlyIf(ReversiOptions::againstComputer);
    static final Option<Boolean> PROTECT_LAST_DISC =
            Option.toggle("protect-last-disc", true).as(Option.Role.SETUP);

    /** Whether the board shows the legal moves. */
    public static final Option<Boolean> MARKERS = Option.toggle("markers", true).as(Option.Role.PERSONAL);

    /** Whether a real-time game starts and resumes after 3, 2, 1. */
    public static final Option<Boolean> COUNTDOWN =
            Option.toggle("countdown", true).as(Option.Role.PERSONAL);

    /** How long the top levels may think, which a review has to match. */
    public static final Option<Duration> THINKING_TIME = Option.duration(
                    "thinking-time", 2000, 100, 30_000, ChronoUnit.MILLIS)
            .as(Option.Role.SETUP)
            .onlyIf(options -> playsToWin(options) && options.get(STRENGTH) >= FIRST_SLOW_LEVEL);

    private ReversiOptions() {}

    /** The colours that people play. */
    public static HumanSides people(Options options) {
        if (!againstComputer(options)) {
            return HumanSides.BOTH;
        }
        return options.get(COLOUR) == DiscColour.BLACK ? HumanSides.BLACK : HumanSides.WHITE;
    }

    /** Both seats, with this computer in any that no person takes. */
    static List<Player> players(Options options, Player computer) {
        HumanSides people = people(options);
        return Stream.of(DiscColour.BLACK, DiscColour.WHITE)
                .map(colour -> people.play(colour) ? Player.PERSON : computer)
                .toList();
    }

    /** The place from 0 on a game's ladder of the computer that these options describe, unless it is a custom one. */
    public static Optional<Integer> stepOf(OptionSheet sheet, Options options) {
        String key = sheet.stepOf(options.with(OPPONENT, Opponent.COMPUTER));
        return IntStream.range(0, sheet.levels().size())
                .filter(step -> sheet.levels().get(step).key().equals(key))
                .boxed()
                .findFirst();
    }

    static boolean againstComputer(Options options) {
        return options.get(OPPONENT) == Opponent.COMPUTER;
    }

    private static boolean playsToWin(Options options) {
        return againstComputer(options) && !options.get(GENTLE);
    }

    enum Opponent {
        COMPUTER,
        PERSON
    }

    /** How the computer chooses in real time, weakest first. */
    enum PlayingStyle {
        GENTLE(Strategy.GENTLE),
        GREEDY(Strategy.GREEDY),
        TABLE(Strategy.TABLE),
        EXPERT(Strategy.EXPERT);

        private final String bot;

        PlayingStyle(String bot) {
            this.bot = bot;
        }

        String bot() {
            return bot;
        }
    }
}
