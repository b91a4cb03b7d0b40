package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Deck;
import org.asobiba.concentration.model.LimitChange;
import org.asobiba.concentration.model.Look;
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
import org.asobiba.core.option.Section;
import org.osgi.service.component.annotations.Component;

/** You against a computer with a limited memory. */
@Component(service = Game.class)
public final class MemoryDuel extends MemoryGame {
    private static final BoardOptions BOARD = BoardOptions.usually(5, 8);
    private static final Option<Integer> COPIES = BoardOptions.copies(4);
    private static final Option<Boolean> MASTER = Option.toggle("master", false);
    private static final Option<Integer> MEMORY = CommonOptions.memory("memory").onlyIf(set -> !set.get(MASTER));
    private static final Option<Side> FIRST =
            Option.choice("first", Side.PERSON).as(Option.Role.SETUP);
    private static final Option<String> NAME = CommonOptions.name("name");
    private static final Option<Integer> MISMATCH = CommonOptions.mismatch(500);
    private static final Option<Deck> DECK = CommonOptions.deck(Deck.COLOURS);

    private static final OptionSheet SHEET = new OptionSheet(
            List.of(
                    Section.of("players", FIRST, MEMORY, MASTER, NAME),
                    Section.of("faces", DECK, CommonOptions.PICTURES),
                    Section.of("board", BOARD.rows(), BOARD.columns(), COPIES, BoardOptions.MATCH_SIZE),
                    Section.of("timing", MISMATCH, CommonOptions.COMPUTER_PAUSE)),
            List.of(
                    Level.named("beginner").with(MEMORY, 2),
                    Level.named("1").with(MEMORY, 4),
                    Level.named("2").with(MEMORY, 6),
                    Level.named("3").with(MEMORY, 8),
                    Level.named("4").with(MEMORY, 12),
                    Level.named("5").with(MEMORY, BoardSpec.MAX_CARDS),
                    Level.named("master").with(MASTER, true)),
            "1");

    /** In the order of their seats. */
    enum Side {
        PERSON,
        COMPUTER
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
        return new Pace.AfterPause(CommonOptions.time(options, CommonOptions.COMPUTER_PAUSE));
    }

    @Override
    MemorySettings settings(Options options) {
        PlayerKind computer = options.get(MASTER) ? new PlayerKind.Master() : new PlayerKind.Slots(options.get(MEMORY));
        List<SeatSettings> seats = List.of(
                new SeatSettings(options.get(NAME), new PlayerKind.Person(), Optional.empty()),
                new SeatSettings("", computer, Optional.empty()));
        MemorySettings settings = new MemorySettings(
                BOARD.board(options, COPIES),
                new Seating(seats, options.get(FIRST).ordinal()),
                new Timing(CommonOptions.timeUnlessOff(options, MISMATCH), LimitChange.NONE, 0, false),
                Scoring.CARDS,
                new Look(options.get(DECK), List.of(), options.get(CommonOptions.PICTURES)));
        if (options.get(MASTER) && !settings.suitsMaster()) {
            throw new BadOption(MASTER, MESSAGES.text("problem.master"));
        }
        return settings;
    }
}
