package org.asobiba.reversi.preferences;

import static org.asobiba.reversi.preferences.SharedOptions.COLOUR;
import static org.asobiba.reversi.preferences.SharedOptions.MARKERS;
import static org.asobiba.reversi.preferences.SharedOptions.OPPONENT;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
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
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.model.realtime.RealtimeRules;
import org.asobiba.reversi.model.realtime.RealtimeSettings;
import org.osgi.service.component.annotations.Component;

/** Real-time Reversi. */
@Component(service = Game.class)
public final class RealtimeGame implements Game<Square, RealtimeBoard, Placement> {
    static final Option<Integer> INTERVAL = Option.whole("interval", 2000, 100, 60_000);
    static final Option<Style> STYLE = Option.choice("style", Style.TABLE);
    static final Option<Boolean> PROTECT_LAST_DISC =
            Option.toggle("protect-last-disc", true).as(Option.Role.SETUP);
    static final Option<Boolean> COUNTDOWN = Option.toggle("countdown", true).as(Option.Role.PERSONAL);

    private static final Duration LONGEST_THOUGHT = Duration.ofMillis(100);
    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR),
                    Section.of("computer", INTERVAL, STYLE),
                    Section.of("play", PROTECT_LAST_DISC, COUNTDOWN, MARKERS)),
            List.of(
                    Level.named("easy"),
                    Level.named("normal").with(INTERVAL, 1000),
                    Level.named("hard").with(INTERVAL, 500),
                    Level.named("expert").with(INTERVAL, 500).with(STYLE, Style.EXPERT)),
            "easy");

    @Override
    public String id() {
        return "reversi-realtime";
    }

    @Override
    public int place() {
        return 50;
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    @Override
    public RealtimeRules rules(Options options) {
        return new RealtimeRules(new RealtimeSettings(
                SharedOptions.people(options),
                options.get(PROTECT_LAST_DISC),
                options.get(COUNTDOWN),
                options.get(MARKERS)));
    }

    @Override
    public List<Player> players(Options options) {
        String bot = options.get(STYLE) == Style.EXPERT ? Strategy.EXPERT : Strategy.TABLE;
        return SharedOptions.players(options, new Player.Computer(bot, pace(options)));
    }

    @Override
    public Pace pace(Options options) {
        return new Pace.Every(Duration.ofMillis(options.get(INTERVAL)));
    }

    @Override
    public List<String> botNames() {
        return Strategy.NAMES;
    }

    @Override
    public Optional<Bot<Square, RealtimeBoard, Placement>> bot(String name, int seat, Options options, Dice dice) {
        DiscColour colour = ColourSeats.colourOf(seat);
        return Strategy.named(name, LONGEST_THOUGHT, dice)
                .map(strategy -> strategy.bot(
                        board -> board.position().withTurn(colour), board -> board.allowed(colour), square -> square));
    }

    /** How the computer chooses. */
    enum Style {
        TABLE,
        EXPERT
    }
}
