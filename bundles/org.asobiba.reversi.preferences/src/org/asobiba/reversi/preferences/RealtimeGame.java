package org.asobiba.reversi.preferences;

import static org.asobiba.reversi.preferences.ReversiOptions.COLOUR;
import static org.asobiba.reversi.preferences.ReversiOptions.COUNTDOWN;
import static org.asobiba.reversi.preferences.ReversiOptions.INTERVAL;
import static org.asobiba.reversi.preferences.ReversiOptions.MARKERS;
import static org.asobiba.reversi.preferences.ReversiOptions.OPPONENT;
import static org.asobiba.reversi.preferences.ReversiOptions.PROTECT_LAST_DISC;
import static org.asobiba.reversi.preferences.ReversiOptions.STYLE;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.reversi.engine.bots.Strategy;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.model.realtime.RealtimeRules;
import org.asobiba.reversi.model.realtime.RealtimeSettings;
import org.asobiba.reversi.preferences.ReversiOptions.PlayingStyle;
import org.osgi.service.component.annotations.Component;

/** Real-time Reversi. */
@Component(service = Game.class)
public final class RealtimeGame extends ReversiGame<Square, RealtimeBoard, Placement> {

    private static final Duration LONGEST_THOUGHT = Duration.ofMillis(100);

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR),
                    Section.of("computer", INTERVAL, STYLE),
                    Section.of("play", PROTECT_LAST_DISC, COUNTDOWN, MARKERS)),
            List.of(
                    Level.named("gentle")
                            .with(INTERVAL, Duration.ofMillis(6000))
                            .with(STYLE, PlayingStyle.GENTLE),
                    Level.named("slow").with(INTERVAL, Duration.ofMillis(4000)).with(STYLE, PlayingStyle.GREEDY),
                    Level.named("easy"),
                    Level.named("normal").with(INTERVAL, Duration.ofMillis(1000)),
                    Level.named("hard").with(INTERVAL, Duration.ofMillis(500)),
                    Level.named("expert").with(INTERVAL, Duration.ofMillis(500)).with(STYLE, PlayingStyle.EXPERT)),
            "easy");

    /** Made by Declarative Services. */
    public RealtimeGame() {
        super(
                "reversi-realtime",
                50,
                SHEET,
                Map.of("gentle", 48, "slow", 40, "easy", 41, "normal", 41, "hard", 41, "expert", 0));
    }

    @Override
    public RealtimeRules rules(Options options) {
        return new RealtimeRules(new RealtimeSettings(ReversiOptions.people(options), options.get(PROTECT_LAST_DISC)));
    }

    @Override
    public List<Player> players(Options options) {

        return ReversiOptions.players(
                options, new Player.Computer(options.get(STYLE).bot(), pace(options)));
    }

    @Override
    public Pace pace(Options options) {
        return new Pace.Every(options.get(INTERVAL));
    }

    @Override
    public Optional<Bot<Square, RealtimeBoard, Placement>> bot(String name, int seat, Options options, Dice dice) {
        DiscColour colour = ColourSeats.colourOf(seat);
        return Strategy.named(name, dice)
                .map(strategy -> strategy.bot(
                        board -> board.position().withTurn(colour),
                        board -> board.allowed(colour),
                        board -> LONGEST_THOUGHT,
                        square -> square));
    }
}
