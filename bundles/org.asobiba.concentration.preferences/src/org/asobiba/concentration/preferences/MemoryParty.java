package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Seating;
import org.asobiba.concentration.model.Timing;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.osgi.service.component.annotations.Component;

/** Two to four players round one board, with a turn clock if they like. */
@Component(service = Game.class)
public final class MemoryParty extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.withDefault(4, 5);
    private static final Option<Integer> COPIES = BoardOptions.copies(2);
    private static final List<PartySeat> SEATS = IntStream.rangeClosed(1, PartySeat.MAX_PLAYERS)
            .mapToObj(PartySeat::numbered)
            .toList();
    private static final Option<Integer> FIRST =
            Option.whole("first", 1, 1, PartySeat.MAX_PLAYERS).as(Option.Role.SETUP);
    private static final Option<Duration> STEP = Option.duration("clock-step-ms", 0, -10_000, 10_000, ChronoUnit.MILLIS)
            .onlyIf(MemoryParty::isTimed);
    private static final Option<Duration> MIN = bound("clock-least-ms", 1_000, -1);
    private static final Option<Duration> MAX = bound("clock-most-ms", 30_000, 1);
    private static final Option<Integer> IDLE_ROUNDS =
            Option.wholeOrOff("idle-rounds", 2, 1, 10).onlyIf(MemoryParty::isTimed);
    private static final Option<Duration> MISMATCH = CommonOptions.mismatch(2_000);
    private static final Option<Duration> COMPUTER_PAUSE =
            CommonOptions.COMPUTER_PAUSE.onlyIf(options -> SEATS.stream().anyMatch(seat -> seat.isComputer(options)));
    private static final Option<Deck> DECK = CommonOptions.deck(Deck.CIRCLES);

    /** How many cards each computer that is offered at the table remembers. Master is left out: it plays one person only. */
    private static final List<Integer> OPPONENT_SLOTS = List.of(0, 2, 4, 8, BoardSpec.MAX_CARDS);

    private static final List<Step> STEPS = List.of(
            new Step(BOARD.level("cards-4", 2, 2).with(MISMATCH, Duration.ofMillis(3_000)), 1, 2),
            new Step(BOARD.level("cards-8", 2, 4).with(MISMATCH, Duration.ofMillis(3_000)), 1, 2),
            new Step(BOARD.level("easy", 3, 4), 2, 3),
            new Step(BOARD.level("cards-16", 4, 4), 2, 5),
            new Step(Level.named("original"), 2, 7),
            new Step(Level.named("timed").with(PartySeat.CLOCK, true), 2, 7),
            new Step(BOARD.level("cards-30", 5, 6).with(PartySeat.CLOCK, true), 3, 12),
            new Step(BOARD.level("hard", 5, 8).with(PartySeat.CLOCK, true), 4, 17));

    private static final OptionSheet SHEET = new OptionSheet(sections(), levelsOf(STEPS), "original");

    public MemoryParty() {
        super(
                BOARD,
                STEPS,
                new DisplayOptions(
                        DECK, false, SEATS.stream().map(PartySeat::name).toList()));
    }

    private static boolean isTimed(Options options) {
        return options.get(PartySeat.CLOCK);
    }

    /** The shortest or longest that a limit can become. It applies only if the step has this sign. */
    private static Option<Duration> bound(String key, int usualMillis, int direction) {
        return Option.duration(key, usualMillis, PartySeat.MIN_LIMIT, PartySeat.MAX_LIMIT, ChronoUnit.MILLIS)
                .onlyIf(options ->
                        isTimed(options) && Long.signum(options.get(STEP).toMillis()) == direction);
    }

    private static List<Section> sections() {
        List<Option<?>> clock = new ArrayList<>();
        clock.addAll(List.of(PartySeat.CLOCK, PartySeat.CLOCK_SPEED));
        SEATS.forEach(seat -> clock.add(seat.limit()));
        clock.addAll(List.of(STEP, MIN, MAX, IDLE_ROUNDS));

        List<Section> sections = new ArrayList<>();
        sections.add(Section.of("players", PartySeat.PLAYERS, FIRST));
        SEATS.forEach(seat -> sections.add(seat.section()));
        sections.add(CommonOptions.faces(DECK));
        sections.add(Section.of("board", BOARD.rows(), BOARD.columns(), COPIES, BoardOptions.MATCH_SIZE));
        sections.add(new Section("clock", clock));
        sections.add(Section.of("timing", MISMATCH, COMPUTER_PAUSE));
        sections.add(Section.of("reveal", CommonOptions.PREVIEW, CommonOptions.FACE_UP));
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
        return new Pace.AfterPause(options.get(COMPUTER_PAUSE));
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

    /** A win counts whatever its score, because a win among four takes fewer pairs than one between two. */
    @Override
    public int stars(String level, int score, boolean won) {
        return won ? 3 : super.stars(level, score, won);
    }

    @Override
    public List<Picker> pickers(Options options) {
        Preset twoAlike = Preset.of(COPIES, 2);
        return Pickers.afterDeck(
                this,
                options,
                Pickers.board(
                        BOARD.size(2, 2, twoAlike),
                        BOARD.size(2, 4, twoAlike),
                        BOARD.size(3, 4, twoAlike),
                        BOARD.size(4, 4, twoAlike),
                        BOARD.size(4, 5, twoAlike),
                        BOARD.size(5, 6, twoAlike),
                        BOARD.size(5, 8, twoAlike)),
                Pickers.clock(),
                Pickers.reveal(options));
    }

    @Override
    public List<Player.Computer> opponents(Options options) {
        return OPPONENT_SLOTS.stream()
                .map(slots -> computerWith(slots, options))
                .toList();
    }

    /** The first seat starts, so turning the list round changes who starts. */
    @Override
    public Optional<Options> withPlayers(List<Player> players, Options options) {
        List<PlayerKind> kinds =
                players.stream().flatMap(player -> kindOf(player).stream()).toList();
        if (kinds.size() != players.size()) {
            return Optional.empty();
        }
        try {
            Options seated = options.with(PartySeat.PLAYERS, kinds.size()).with(FIRST, 1);
            for (int seat = 0; seat < kinds.size(); seat++) {
                seated = SEATS.get(seat).seating(kinds.get(seat), seated);
            }
            settings(seated);
            return Optional.of(seated);
        } catch (BadOption tooManyOrUnsuitedToMaster) {
            return Optional.empty();
        }
    }

    @Override
    public List<Option<?>> seatOptions(int seat) {
        return List.of(SEATS.get(seat).limit(), SEATS.get(seat).name());
    }

    @Override
    MemorySettings settings(Options options) {
        List<PartySeat> present = SEATS.subList(0, options.get(PartySeat.PLAYERS));
        if (options.get(FIRST) > present.size()) {
            throw new BadOption(FIRST, MESSAGES.text("problem.first", options.get(FIRST), present.size()));
        }
        LimitChange limitChange = new LimitChange(options.get(STEP), options.get(MIN), options.get(MAX));
        MemorySettings settings = new MemorySettings(
                BOARD.board(options, COPIES),
                new Seating(present.stream().map(seat -> seat.seat(options)).toList(), options.get(FIRST) - 1),
                new Timing(
                        CommonOptions.timeUnlessOff(options, MISMATCH), limitChange, options.get(IDLE_ROUNDS), false),
                Scoring.MATCHES,
                CommonOptions.reveal(options));
        for (PartySeat seat : present) {
            if (options.get(seat.who()) == PartySeat.Who.MASTER && !settings.suitsMaster()) {
                throw new BadOption(seat.who(), MESSAGES.text("problem.master"));
            }
        }
        return settings;
    }
}
