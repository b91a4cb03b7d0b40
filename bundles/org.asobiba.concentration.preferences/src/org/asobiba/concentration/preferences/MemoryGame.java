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
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** What the memory games have in common once their options have become {@link MemorySettings}. */
abstract class MemoryGame implements Game<Pick, PublicState, CardEvent> {
    static final Messages MESSAGES = Messages.beside(MemoryGame.class);
    private static final String PERFECT = "perfect";
    private static final String MASTER = "master";
    private static final String SLOTS = "memory:";

    /** The settings for these options, or a {@link BadOption} if they do not go together. */
    abstract MemorySettings settings(Options options);

    @Override
    public Concentration rules(Options options) {
        return new Concentration(settings(options));
    }

    @Override
    public List<Player> players(Options options) {
        return settings(options).seating().seats().stream()
                .map(seat -> player(seat.kind(), options))
                .toList();
    }

    private Player player(PlayerKind kind, Options options) {
        if (kind instanceof PlayerKind.Slots slots) {
            return new Player.Computer(SLOTS + slots.count(), pace(options));
        }
        return kind instanceof PlayerKind.Master ? new Player.Computer(MASTER, pace(options)) : Player.PERSON;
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
            return Optional.of(new MasterBot(settings.board(), dice));
        }
        if (name.startsWith(SLOTS)) {
            Kind<Integer> range = CommonOptions.memory("memory").kind();
            int slots = range.read(name.substring(SLOTS.length()))
                    .orElseThrow(() ->
                            new BadInput(MESSAGES.text("problem.slots", BadInput.excerpt(name), range.allowed())));
            return Optional.of(new SlotBot(slots, dice));
        }
        return PERFECT.equals(name) ? Optional.of(new SlotBot(BoardSpec.MAX_CARDS, dice)) : Optional.empty();
    }
}
