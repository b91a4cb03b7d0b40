package org.example.gomoku.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.example.gomoku.model.Event;
import org.example.gomoku.model.GomokuBot;
import org.example.gomoku.model.GomokuRules;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.model.Stone;
import org.example.gomoku.model.Strength;
import org.osgi.service.component.annotations.Component;

/** The game as the platform sees it: its options, its ladder of levels, who plays, and the stars. */
@Component
public final class Gomoku implements Game<Move, PublicState, Event> {
    private static final Option<Opponent> OPPONENT =
            Option.choice("opponent", Opponent.COMPUTER).as(Option.Role.SETUP);
    private static final Option<Stone> COLOUR =
            Option.choice("colour", Stone.BLACK).as(Option.Role.SETUP).onlyIf(Gomoku::againstComputer);

    public static final Option<Integer> STRENGTH =
            Option.whole("strength", 2, 1, Strength.LADDER.size()).onlyIf(Gomoku::againstComputer);

    public static final Option<Integer> SIZE = Option.whole("size", 15, 9, 19).as(Option.Role.SETUP);
    public static final Option<Duration> CLOCK = Option.durationOrOff("clock-seconds", 0, 20, 3600, ChronoUnit.SECONDS)
            .as(Option.Role.SETUP);
    public static final Option<Boolean> WARNINGS =
            Option.toggle("warnings", false).asHandicap().onlyIf(Gomoku::againstComputer);
    public static final Option<Boolean> COORDINATES =
            Option.toggle("coordinates", true).as(Option.Role.PERSONAL);

    private static final String BOT = "level:";

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", OPPONENT, COLOUR, STRENGTH, WARNINGS),
                    Section.of("board", SIZE, CLOCK, COORDINATES)),
            IntStream.rangeClosed(1, Strength.LADDER.size())
                    .mapToObj(Gomoku::level)
                    .toList(),
            "2");

    enum Opponent {
        COMPUTER,
        PERSON
    }

    @Override
    public String id() {
        return "gomoku";
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    /** Only people have a clock, so that a slow machine cannot make the computer lose. */
    @Override
    public GomokuRules rules(Options options) {
        Map<Stone, Duration> clocks = Stream.of(Stone.values())
                .filter(stone -> isPerson(stone, options) && !options.get(CLOCK).isZero())
                .collect(Collectors.toUnmodifiableMap(stone -> stone, stone -> options.get(CLOCK)));
        return new GomokuRules(options.get(SIZE), clocks);
    }

    @Override
    public List<Player> players(Options options) {
        Player computer = new Player.Computer(BOT + options.get(STRENGTH), pace(options));
        return Stream.of(Stone.values())
                .map(stone -> isPerson(stone, options) ? Player.PERSON : computer)
                .toList();
    }

    @Override
    public List<String> botNames() {
        return List.of(BOT + "N");
    }

    @Override
    public Optional<Bot<Move, PublicState, Event>> bot(String name, int seat, Options options, Dice dice) {
        return name.startsWith(BOT)
                ? STRENGTH.kind()
                        .read(name.substring(BOT.length()))
                        .map(level -> new GomokuBot(Strength.of(level), dice))
                : Optional.empty();
    }

    @Override
    public boolean hasScore() {
        return false;
    }

    /** With no score, a loss counts 0, a draw 1 and a win 2. So a draw is enough to go on to the next level. */
    @Override
    public int stars(String level, int score, boolean won) {
        return score + 1;
    }

    @Override
    public List<Picker> pickers(Options options) {
        return List.of(
                new Picker(
                        SIZE.key(),
                        messages().text("option.size"),
                        Stream.of(9, 13, 15).map(this::sizeItem).toList()),
                new Picker(
                        CLOCK.key(),
                        messages().text("option.clock-seconds"),
                        Stream.of(0, 1, 3, 10).map(this::clockItem).toList()));
    }

    private Picker.Item sizeItem(int size) {
        return new Picker.Item(messages().text("option.size.unit", size), Preset.of(SIZE, size));
    }

    private Picker.Item clockItem(int minutes) {
        return new Picker.Item(
                messages().text("picker.minutes", minutes), Preset.of(CLOCK, Duration.ofMinutes(minutes)));
    }

    private static Level level(int number) {
        return Level.named(Integer.toString(number)).with(STRENGTH, number).with(WARNINGS, number <= 2);
    }

    private static boolean againstComputer(Options options) {
        return options.get(OPPONENT) == Opponent.COMPUTER;
    }

    private static boolean isPerson(Stone stone, Options options) {
        return !againstComputer(options) || stone == options.get(COLOUR);
    }
}
