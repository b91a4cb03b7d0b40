package org.asobiba.akeome.model;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;

/** The rules of Akeome. A link counts at once, and all else happens in ticks. */
public record AkeomeRules(AkeomeSettings settings) implements Rules<AkeomeState, AkeomeMove, AkeomeView, AkeomeEvent> {
    @Override
    public String deal(Dice dice) {
        return Long.toString(dice.nextLong() >>> 1);
    }

    @Override
    public AkeomeState start(String deal) {
        return Notation.start(deal, settings);
    }

    @Override
    public Outcome<AkeomeState, AkeomeEvent> play(AkeomeState state, int seat, AkeomeMove move) {
        return new TraceRules(state).play(move);
    }

    @Override
    public AkeomeView view(AkeomeState state) {
        return state.view();
    }

    /** Whole words only, since a bot's act is a word. A person may link any ball at any time. */
    @Override
    public List<AkeomeMove> moves(AkeomeView view, int seat) {
        return view.words().stream().<AkeomeMove>map(AkeomeMove.Spell::of).toList();
    }

    @Override
    public Standing standing(AkeomeState state) {
        List<Integer> scores = List.of(state.view().years());
        return state.view().over() ? Standing.ended(scores) : Standing.playing(scores);
    }

    @Override
    public String format(AkeomeMove move) {
        return Notation.format(move);
    }

    @Override
    public AkeomeMove parse(String text) {
        return Notation.parse(text);
    }

    @Override
    public Duration tickLength() {
        return settings.tickLength();
    }

    @Override
    public OptionalInt ticksUntilChange(AkeomeState state) {
        return state.view().over() ? OptionalInt.empty() : OptionalInt.of(1);
    }

    @Override
    public Outcome.Step<AkeomeState, AkeomeEvent> tick(AkeomeState state) {
        return state.view().over() ? new Outcome.Step<>(state, List.of()) : new TickRules(state).run();
    }
}
