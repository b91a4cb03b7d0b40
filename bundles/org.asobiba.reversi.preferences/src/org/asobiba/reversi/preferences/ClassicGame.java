package org.asobiba.reversi.preferences;

import static org.asobiba.reversi.preferences.ReversiOptions.COLOUR;
import static org.asobiba.reversi.preferences.ReversiOptions.GENTLE;
import static org.asobiba.reversi.preferences.ReversiOptions.MARKERS;
import static org.asobiba.reversi.preferences.ReversiOptions.MOVE_VALUES;
import static org.asobiba.reversi.preferences.ReversiOptions.OPPONENT;
import static org.asobiba.reversi.preferences.ReversiOptions.STRENGTH;
import static org.asobiba.reversi.preferences.ReversiOptions.THINKING_TIME;
import static org.asobiba.reversi.preferences.ReversiOptions.TOP_LEVEL;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Section;
import org.asobiba.reversi.engine.bots.Strategy;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.osgi.service.component.annotations.Component;

/** Classic Reversi. */
@Component(service = Game.class)
public final class ClassicGame extends ReversiGame<ClassicMove, ClassicBoard, ClassicEvent> {

    /** Long enough for the discs of the last move to settle. */
    private static final Pace.AfterPause PACE = new Pace.AfterPause(Duration.ofMillis(650));

    static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR),
                    Section.of("computer", GENTLE, STRENGTH, THINKING_TIME),
                    Section.of("play", MARKERS, MOVE_VALUES),
                    MatchOptions.START_SECTION,
                    MatchOptions.CLOCK_SECTION),
            Stream.concat(
                            Stream.of(Level.named("gentle").with(GENTLE, true)),
                            IntStream.rangeClosed(1, TOP_LEVEL)
                                    .mapToObj(number -> Level.named(Integer.toString(number))
                                            .with(STRENGTH, number)))
                    .toList(),
            "2");

    /** Made by Declarative Services. */
    public ClassicGame() {
        super(
                "reversi-classic",
                60,
                SHEET,
                Map.of("gentle", 45, "1", 41, "2", 43, "3", 46, "4", 42, "5", 41, "6", 40, "7", 0, "8", 0, "9", 0));
    }

    static String botOf(Options options) {
        return options.get(GENTLE) ? Strategy.GENTLE : Strategy.LEVEL + options.get(STRENGTH);
    }

    /** The second added {@code study} to the moves. */
    @Override
    public int revision() {
        return 2;
    }

    @Override
    public ClassicRules rules(Options options) {
        return new ClassicRules(new ClassicSettings(
                ReversiOptions.people(options),
                options.get(MOVE_VALUES),
                MatchOptions.start(options),
                MatchOptions.clock(options)));
    }

    @Override
    public List<Player> players(Options options) {
        return ReversiOptions.players(options, new Player.Computer(botOf(options), PACE));
    }

    @Override
    public Pace pace(Options options) {
        return PACE;
    }

    @Override
    public List<Picker> pickers(Options options) {
        return Stream.concat(super.pickers(options).stream(), MatchOptions.pickers(options).stream())
                .toList();
    }

    @Override
    public List<Option<?>> seatOptions(int seat) {
        return MatchOptions.ofSeat(seat);
    }

    @Override
    public Optional<Bot<ClassicMove, ClassicBoard, ClassicEvent>> bot(
            String name, int seat, Options options, Dice dice) {
        boolean slow = IntStream.rangeClosed(ReversiOptions.FIRST_SLOW_LEVEL, TOP_LEVEL)
                .anyMatch(level -> name.equals(Strategy.LEVEL + level));
        Duration cap = slow ? options.get(THINKING_TIME) : THINKING_TIME.defaultValue();
        TimeBudget budget = new TimeBudget(cap, PACE.pause());
        return Strategy.named(name, dice)
                .map(strategy -> strategy.bot(
                        ClassicBoard::position,
                        board -> board.position().moveMask(),
                        budget::forMove,
                        ClassicMove.Place::new));
    }
}
