package org.asobiba.concentration.model;

import java.util.Optional;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/** The tutorial's computer: it takes what it remembers, and otherwise opens a card that it does not. */
public final class SlotBot implements Bot<Pick, Tableau, CardEvent> {
    private final Memory memory;
    private final Dice dice;

    public SlotBot(int slots, Dice dice) {
        memory = new Memory(slots);
        this.dice = dice;
    }

    @Override
    public void observe(CardEvent event) {
        memory.observe(event);
    }

    @Override
    public Optional<Pick> choose(Tableau tableau, Thinking thinking) {
        return memory.sureCard(tableau)
                .or(() -> memory.unknownCard(tableau, dice))
                .map(Pick::new);
    }
}
