package org.asobiba.concentration.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Deck;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.Look;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Seating;
import org.asobiba.concentration.model.Timing;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.osgi.service.component.annotations.Component;

/** Two to four players round one board, with a turn clock if they like. */
@Component(service = Game.class)
public final class MemoryParty extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.usually(4, 5);
    private static final Option<Integer> COPIES = BoardOptions.copies(2);
    private static final List<PartySeat> SEATS = IntStream.rangeClosed(1, PartySeat.MAX_PLAYERS)
            .mapToObj(PartySeat::numbered)
            .toList();
    private static final Option<Integer> FIRST =
            Option.whole("first", 1, 1, PartySeat.MAX_PLAYERS).as(Option.Role.SETUP);
    private static final Option<Integer> STEP =
            Option.whole("clock-step-ms", 0, -10_000, 10_000).onlyIf(MemoryParty::isTimed);
    private static final Option<Integer> MIN = bound("clock-least-ms", 1_000, -1);
    private static final Option<Integer> MAX = bound("clock-most-ms", 30_000, 1);
    private static final Option<Integer> IDLE_ROUNDS =
            Option.wholeOrOff("idle-rounds", 2, 1, 10).onlyIf(MemoryParty::isTimed);
    private static final Option<Integer> MISMATCH = CommonOptions.mismatch(2_000);
    private static final Option<Integer> COMPUTER_PAUSE =
            CommonOptions.COMPUTER_PAUSE.onlyIf(options -> SEATS.stream().anyMatch(seat -> seat.isComputer(options)));
    private static final Option<Deck> DECK = CommonOptions.deck(Deck.CIRCLES);

    private static final OptionSheet SHEET = new OptionSheet(
            sections(),
            List.of(
                    BOARD.level("easy", 3, 4),
                    Level.named("original"),
                    Level.named("timed").with(PartySeat.CLOCK, true),
                    BOARD.level("hard", 5, 8).with(PartySeat.CLOCK, true)),
            "original");

    private static boolean isTimed(Options options) {
        return options.get(PartySeat.CLOCK);
    }

    /** A bound of the limits, which matters only when the step leads toward it. */
    private static Option<Integer> bound(String key, int usualMillis, int direction) {
        return Option.whole(key, usualMillis, PartySeat.SHORTEST_LIMIT, PartySeat.LONGEST_LIMIT)
                .onlyIf(options -> isTimed(options) && Integer.signum(options.get(STEP)) == direction);
    }

    private static List<Section> sections() {
        List<Option<?>> clock = new ArrayList<>();
        clock.add(PartySeat.CLOCK);
        SEATS.forEach(seat -> clock.add(seat.limitMillis()));
        clock.addAll(List.of(STEP, MIN, MAX, IDLE_ROUNDS));

        List<Section> sections = new ArrayList<>();
        sections.add(Section.of("players", PartySeat.PLAYERS, FIRST));
        SEATS.forEach(seat -> sections.add(seat.section()));
        sections.add(Section.of("faces", DECK, CommonOptions.PICTURES));
        sections.add(Section.of("board", BOARD.rows(), BOARD.columns(), COPIES, BoardOptions.MATCH_SIZE));
        sections.add(new Section("clock", clock));
        sections.add(Section.of("timing", MISMATCH, COMPUTER_PAUSE));
        return sections;
    }

    @Override
    public String id() {
        return "memory-party";
    }

    @Override
    public int place() {
        return 20;
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    @Override
    public Pace pace(Options options) {
        return new Pace.AfterPause(CommonOptions.time(options, COMPUTER_PAUSE));
    }

    @Override
    public Options seating(int players, Options options) {
        if (PartySeat.PLAYERS.kind().read(Integer.toString(players)).isEmpty()) {
            throw new BadInput(MESSAGES.text("problem.party-size", players));
        }
        return options.with(PartySeat.PLAYERS, players);
    }

    @Override
    public Text describeScore(int score, Options options) {
        return MESSAGES.text(options.get(BoardOptions.MATCH_SIZE) == 2 ? "memory-party.score" : "score.matches", score);
    }

    @Override
    MemorySettings settings(Options options) {
        List<PartySeat> present = SEATS.subList(0, options.get(PartySeat.PLAYERS));
        if (options.get(FIRST) > present.size()) {
            throw new BadOption(FIRST, MESSAGES.text("problem.first", options.get(FIRST), present.size()));
        }
        LimitChange limitChange = new LimitChange(
                CommonOptions.time(options, STEP), CommonOptions.time(options, MIN), CommonOptions.time(options, MAX));
        MemorySettings settings = new MemorySettings(
                BOARD.board(options, COPIES),
                new Seating(present.stream().map(seat -> seat.seat(options)).toList(), options.get(FIRST) - 1),
                new Timing(
                        CommonOptions.timeUnlessOff(options, MISMATCH), limitChange, options.get(IDLE_ROUNDS), false),
                Scoring.MATCHES,
                new Look(options.get(DECK), List.of(), options.get(CommonOptions.PICTURES)));
        for (PartySeat seat : present) {
            if (options.get(seat.who()) == PartySeat.Who.MASTER && !settings.suitsMaster()) {
                throw new BadOption(seat.who(), MESSAGES.text("problem.master"));
            }
        }
        return settings;
    }
}
