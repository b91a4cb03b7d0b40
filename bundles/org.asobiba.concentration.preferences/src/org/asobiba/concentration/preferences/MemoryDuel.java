package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.concentration.model.Seating;
import org.asobiba.concentration.model.Timing;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.osgi.service.component.annotations.Component;

/** You against a computer with a limited memory. */
@Component(service = Game.class)
public final class MemoryDuel extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.withDefault(5, 8);
    private static final Option<Integer> COPIES = BoardOptions.copies(4);
    private static final Option<Boolean> MASTER = Option.toggle("master", false);
    private static final Option<Integer> MEMORY = CommonOptions.memory("memory").onlyIf(set -> !set.get(MASTER));
    private static final Option<Side> FIRST =
            Option.choice("first", Side.PERSON).as(Option.Role.SETUP);
    private static final Option<String> NAME = CommonOptions.name("name");
    private static final Option<Duration> MISMATCH = CommonOptions.mismatch(500);
    private static final Option<Deck> DECK = CommonOptions.deck(Deck.COLOURS);

    private static final List<Step> STEPS = List.of(
            new Step(pairs("cards-4", 2, 2, 0, 3_000), 2, 4),
            new Step(pairs("cards-6", 2, 3, 0, 3_000), 2, 4),
            new Step(pairs("cards-8", 2, 4, 1, 2_500), 2, 6),
            new Step(pairs("cards-12", 3, 4, 1, 2_000), 4, 10),
            new Step(BOARD.level("cards-24", 4, 6).with(MEMORY, 2).with(MISMATCH, Duration.ofMillis(1_200)), 8, 16),
            new Step(Level.named("beginner").with(MEMORY, 2), 14, 28),
            new Step(Level.named("1").with(MEMORY, 4), 16, 26),
            new Step(Level.named("2").with(MEMORY, 6), 18, 24),
            new Step(Level.named("3").with(MEMORY, 8), 18, 22),
            new Step(Level.named("4").with(MEMORY, 12), 18, 22),
            new Step(Level.named("5").with(MEMORY, BoardSpec.MAX_CARDS), 18, 22),
            new Step(Level.named("master").with(MASTER, true), 16, 22));

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", FIRST, MEMORY, MASTER, NAME),
                    CommonOptions.faces(DECK),
                    Section.of("board", BOARD.rows(), BOARD.columns(), COPIES, BoardOptions.MATCH_SIZE),
                    Section.of("timing", MISMATCH, CommonOptions.COMPUTER_PAUSE),
                    Section.of("reveal", CommonOptions.PREVIEW, CommonOptions.FACE_UP)),
            levelsOf(STEPS),
            "1");

    /** In the order of their seats. */
    enum Side {
        PERSON,
        COMPUTER
    }

    public MemoryDuel() {
        super(BOARD, STEPS, new DisplayOptions(DECK, false, List.of(NAME)));
    }

    /** A level for a small child: two cards of each face, and a computer that takes its time. */
    private static Level pairs(String key, int rows, int columns, int memory, int mismatchMillis) {
        return BOARD.level(key, rows, columns)
                .with(COPIES, 2)
                .with(MEMORY, memory)
                .with(MISMATCH, Duration.ofMillis(mismatchMillis))
                .with(CommonOptions.COMPUTER_PAUSE, Duration.ofMillis(1_000));
    }

    @Override
    public String id() {
        return "memory-duel";
    }

    @Override
    public int place() {
        return 10;
    }

    @Override
    public OptionSheet sheet() {
        return SHEET;
    }

    @Override
    public Pace pace(Options options) {
        return new Pace.AfterPause(options.get(CommonOptions.COMPUTER_PAUSE));
    }

    @Override
    public List<Picker> pickers(Options options) {
        Preset twoAlike = Preset.of(COPIES, 2);
        Preset fourAlike = Preset.of(COPIES, 4);
        return Pickers.afterDeck(
                this,
                options,
                Pickers.board(
                        BOARD.size(2, 2, twoAlike),
                        BOARD.size(2, 3, twoAlike),
                        BOARD.size(2, 4, twoAlike),
                        BOARD.size(3, 4, twoAlike),
                        BOARD.size(4, 6, fourAlike),
                        BOARD.size(5, 8, fourAlike)),
                Pickers.reveal(options),
                Pickers.first(FIRST));
    }

    @Override
    MemorySettings settings(Options options) {
        PlayerKind computer = options.get(MASTER) ? new PlayerKind.Master() : new PlayerKind.Slots(options.get(MEMORY));
        List<SeatSettings> seats = List.of(
                new SeatSettings(new PlayerKind.Person(), Optional.empty()),
                new SeatSettings(computer, Optional.empty()));
        MemorySettings settings = new MemorySettings(
                BOARD.board(options, COPIES),
                new Seating(seats, options.get(FIRST).ordinal()),
                new Timing(CommonOptions.timeUnlessOff(options, MISMATCH), LimitChange.NONE, 0, false),
                Scoring.CARDS,
                CommonOptions.reveal(options));
        if (options.get(MASTER) && !settings.suitsMaster()) {
            throw new BadOption(MASTER, MESSAGES.text("problem.master"));
        }
        return settings;
    }
}
