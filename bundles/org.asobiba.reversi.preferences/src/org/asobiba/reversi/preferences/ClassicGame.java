package org.asobiba.reversi.preferences;

import static org.asobiba.reversi.preferences.SharedOptions.COLOUR;
import static org.asobiba.reversi.preferences.SharedOptions.MARKERS;
import static org.asobiba.reversi.preferences.SharedOptions.OPPONENT;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.osgi.service.component.annotations.Component;

/** Classic Reversi. */
@Component(service = Game.class)
public final class ClassicGame implements Game<ClassicMove, ClassicBoard, ClassicEvent> {
    private static final int TOP_LEVEL = 8;
    private static final int USUAL_THINKING_MILLIS = 2000;

    static final Option<Integer> STRENGTH = Option.whole("strength", 2, 1, TOP_LEVEL);
    static final Option<Integer> THINKING_TIME = Option.whole("thinking-time", USUAL_THINKING_MILLIS, 100, 30_000)
            .as(Option.Role.SETUP)
            .onlyIf(options -> SharedOptions.againstComputer(options) && options.get(STRENGTH) == TOP_LEVEL);
    static final Option<Boolean> MOVE_VALUES =
            Option.toggle("move-values", false).as(Option.Role.PERSONAL);

    /** Long enough for the discs of the last move to settle. */
    private static final Pace PACE = new Pace.AfterPause(Duration.ofMillis(650));

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR),
                    Section.of("computer", STRENGTH, THINKING_TIME),
                    Section.of("play", MARKERS, MOVE_VALUES)),
            IntStream.rangeClosed(1, TOP_LEVEL)
                    .mapToObj(number -> Level.named(Integer.toString(number)).with(STRENGTH, number))
                    .toList(),
            "2");

    @Override
    public String id() {
        return "reversi-classic";
    }

    @Override
    public int place() {
        return 60;
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    @Override
    public ClassicRules rules(Options options) {
        return new ClassicRules(new ClassicSettings(
                SharedOptions.people(options),
                options.get(MARKERS),
                options.get(MOVE_VALUES),
                Duration.ofMillis(options.get(THINKING_TIME))));
    }

    @Override
    public List<Player> players(Options options) {
        return SharedOptions.players(options, new Player.Computer(Strategy.LEVEL + options.get(STRENGTH), PACE));
    }

    @Override
    public Pace pace(Options options) {
        return PACE;
    }

    @Override
    public List<String> botNames() {
        return Strategy.NAMES;
    }

    @Override
    public Optional<Bot<ClassicMove, ClassicBoard, ClassicEvent>> bot(
            String name, int seat, Options options, Dice dice) {
        int millis = name.equals(Strategy.LEVEL + TOP_LEVEL) ? options.get(THINKING_TIME) : USUAL_THINKING_MILLIS;
        return Strategy.named(name, Duration.ofMillis(millis), dice)
                .map(strategy -> strategy.bot(
                        ClassicBoard::position, board -> board.position().moveMask(), ClassicMove.Place::new));
    }
}
