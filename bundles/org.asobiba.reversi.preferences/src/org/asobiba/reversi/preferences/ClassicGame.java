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
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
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
public final class ClassicGame implements Game<ClassicMove, ClassicBoard, ClassicEvent> {

    /** Long enough for the discs of the last move to settle. */
    private static final Pace PACE = new Pace.AfterPause(Duration.ofMillis(650));

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR),
                    Section.of("computer", GENTLE, STRENGTH, THINKING_TIME),
                    Section.of("play", MARKERS, MOVE_VALUES)),
            Stream.concat(
                            Stream.of(Level.named("gentle").with(GENTLE, true)),
                            IntStream.rangeClosed(1, TOP_LEVEL)
                                    .mapToObj(number -> Level.named(Integer.toString(number))
                                            .with(STRENGTH, number)))
                    .toList(),
            "2");

    private static final StarBounds STARS =
            new StarBounds(Map.of("gentle", 45, "1", 42, "2", 46, "3", 48, "4", 52, "5", 49, "6", 44, "7", 0, "8", 0));

    /** The place from 0 on the ladder of the computer that these options describe, unless it is a custom one. */
    public static OptionalInt stepOf(Options options) {
        return ReversiOptions.stepOf(SHEET, options);
    }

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
        return new ClassicRules(new ClassicSettings(ReversiOptions.people(options), options.get(MOVE_VALUES)));
    }

    @Override
    public List<Player> players(Options options) {
        String bot = options.get(GENTLE) ? Strategy.GENTLE : Strategy.LEVEL + options.get(STRENGTH);
        return ReversiOptions.players(options, new Player.Computer(bot, PACE));
    }

    @Override
    public Pace pace(Options options) {
        return PACE;
    }

    @Override
    public int stars(String level, int score, boolean won) {
        return STARS.stars(level, score, won);
    }

    @Override
    public List<Picker> pickers(Options options) {
        return List.of(ReversiOptions.markersPicker());
    }

    @Override
    public List<String> botNames() {
        return Strategy.NAMES;
    }

    @Override
    public Optional<Bot<ClassicMove, ClassicBoard, ClassicEvent>> bot(
            String name, int seat, Options options, Dice dice) {
        int millis =
                name.equals(Strategy.LEVEL + TOP_LEVEL) ? options.get(THINKING_TIME) : THINKING_TIME.defaultValue();
        return Strategy.named(name, Duration.ofMillis(millis), dice)
                .map(strategy -> strategy.bot(
                        ClassicBoard::position, board -> board.position().moveMask(), ClassicMove.Place::new));
    }
}
