package org.asobiba.concentration.model;

import java.util.Optional;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/** A computer that remembers up to so many cards. It takes a match that it knows, and otherwise opens an unknown card. */
public final class SlotBot implements Bot<Pick, PublicState, CardEvent> {
    private final BotMemory memory;
    private final Sides sides;
    private final Dice dice;

    public SlotBot(int slots, Dice dice) {
        this(slots, Sides.NONE, dice);
    }

    /** Like a person, it opens one card of each back. */
    public SlotBot(int slots, Sides sides, Dice dice) {
        this.sides = sides;
        memory = new BotMemory(slots);
        this.dice = dice;
    }

    @Override
    public void observe(CardEvent event) {
        memory.observe(event);
    }

    @Override
    public Optional<Pick> choose(PublicState view, Thinking thinking) {
        return memory.sureCard(view)
                .or(() -> memory.unknownCard(sides.worthPicking(view), dice))
                .map(Pick::new);
    }
}
