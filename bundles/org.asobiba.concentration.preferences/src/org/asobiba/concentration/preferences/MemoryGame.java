package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Concentration;
import org.asobiba.concentration.model.MasterBot;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.SlotBot;
import org.asobiba.core.Bot;
import org.asobiba.core.Dealer;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Tracker;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** What the memory games have in common once their options have become {@link MemorySettings}. */
public abstract class MemoryGame implements Game<Pick, PublicState, CardEvent> {
    static final Messages MESSAGES = Messages.beside(MemoryGame.class);
    private static final String PERFECT = "perfect";
    private static final String MASTER = "master";
    private static final String SLOTS = "memory:";
    private static final Kind<Integer> SLOT_RANGE =
            CommonOptions.memory("memory").kind();

    private final BoardOptions boardOptions;
    private final List<Step> steps;
    private final DisplayOptions displayOptions;

    MemoryGame(BoardOptions boardOptions, List<Step> steps, DisplayOptions displayOptions) {
        this.boardOptions = boardOptions;
        this.steps = steps;
        this.displayOptions = displayOptions;
    }

    /** The settings for these options, or a {@link BadOption} if they do not go together. */
    abstract MemorySettings settings(Options options);

    final BoardOptions boardOptions() {
        return boardOptions;
    }

    /** The ladder, easiest first. */
    final List<Step> steps() {
        return steps;
    }

    /** The options that say what the cards show. */
    public final DisplayOptions displayOptions() {
        return displayOptions;
    }

    static List<Level> levelsOf(List<Step> steps) {
        return steps.stream().map(Step::level).toList();
    }

    /** Revision 2 added options, such as {@code preview-ms}, that every save lists and revision 1 would refuse. */
    @Override
    public int revision() {
        return 2;
    }

    @Override
    public int stars(String level, int score, boolean won) {
        return steps().stream()
                .filter(step -> step.level().key().equals(level))
                .mapToInt(step -> step.stars(score, lowScoreIsBest()))
                .findFirst()
                .orElse(1);
    }

    @Override
    public Concentration rules(Options options) {
        // The rules never read the deck, but this is where options that name none are refused.
        displayOptions().choice(options);
        return new Concentration(settings(options));
    }

    @Override
    public Optional<Dealer> dealer(Options options) {
        return Optional.of(
                DisplayOptions.hasPairs(options)
                        ? new PairDealer(this, displayOptions().choice(options), options.get(DisplayOptions.PRACTICE))
                        : new ClassicDealer());
    }

    @Override
    public Optional<Tracker<CardEvent>> tracker() {
        return Optional.of(new PairTracker(this));
    }

    @Override
    public List<Player> players(Options options) {
        return settings(options).seating().seats().stream()
                .map(seat -> player(seat.kind(), options))
                .toList();
    }

    Player.Computer computerWith(int slots, Options options) {
        return new Player.Computer(SLOTS + slots, pace(options));
    }

    /** The reverse of {@link #player}, or nothing for a bot that no option can seat, such as {@code random}. */
    static Optional<PlayerKind> kindOf(Player player) {
        if (!(player instanceof Player.Computer computer)) {
            return Optional.of(new PlayerKind.Person());
        }
        return MASTER.equals(computer.bot())
                ? Optional.of(new PlayerKind.Master())
                : slotsOf(computer.bot()).map(PlayerKind.Slots::new);
    }

    private static Optional<Integer> slotsOf(String bot) {
        if (PERFECT.equals(bot)) {
            return Optional.of(BoardSpec.MAX_CARDS);
        }
        return bot.startsWith(SLOTS) ? SLOT_RANGE.read(bot.substring(SLOTS.length())) : Optional.empty();
    }

    private Player player(PlayerKind kind, Options options) {
        if (kind instanceof PlayerKind.Slots slots) {
            return computerWith(slots.count(), options);
        }
        return kind instanceof PlayerKind.Master ? new Player.Computer(MASTER, pace(options)) : Player.PERSON;
    }

    @Override
    public Preset clearedBy(String optionKey) {
        return displayOptions().clearedBy(optionKey);
    }

    @Override
    public List<String> botNames() {
        return List.of(SLOTS + "N", PERFECT, MASTER);
    }

    @Override
    public Optional<Bot<Pick, PublicState, CardEvent>> bot(String name, int seat, Options options, Dice dice) {
        if (MASTER.equals(name)) {
            MemorySettings settings = settings(options);
            if (!settings.suitsMaster()) {
                throw new BadInput(MESSAGES.text("problem.master"));
            }
            return Optional.of(
                    new MasterBot(settings.board(), DealtCards.of(options).sides(), dice));
        }
        Optional<Integer> slots = slotsOf(name);
        if (slots.isEmpty() && name.startsWith(SLOTS)) {
            throw new BadInput(MESSAGES.text("problem.slots", BadInput.excerpt(name), SLOT_RANGE.allowed()));
        }
        return slots.map(count -> new SlotBot(count, DealtCards.of(options).sides(), dice));
    }
}
