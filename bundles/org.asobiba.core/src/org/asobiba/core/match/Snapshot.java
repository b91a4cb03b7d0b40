package org.asobiba.core.match;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Text;
import org.eclipse.jdt.annotation.Nullable;

/** An immutable point in a game. It keeps the state to itself, which is what keeps secrets from everything else. */
final class Snapshot<S, M, V, E> {
    private final Rules<S, M, V, E> rules;
    private final S state;
    private final int tick;
    private final List<E> events;
    private @Nullable V view;

    private Snapshot(Rules<S, M, V, E> rules, S state, int tick, List<E> events) {
        this.rules = rules;
        this.state = state;
        this.tick = tick;
        this.events = events;
    }

    static <S, M, V, E> Snapshot<S, M, V, E> start(Rules<S, M, V, E> rules, String deal) {
        return new Snapshot<>(rules, rules.start(deal), 0, List.of());
    }

    /** The snapshot after a move, or nothing once the refusal has been told. */
    Optional<Snapshot<?, M, V, E>> after(int seat, M move, Consumer<Text> refused) {
        Outcome<S, E> outcome = rules.play(state, seat, move);
        if (outcome instanceof Outcome.Step<S, E> step) {
            return Optional.of(new Snapshot<>(rules, step.state(), tick, step.events()));
        }
        refused.accept(((Outcome.Refusal<S, E>) outcome).reason());
        return Optional.empty();
    }

    /** One tick on; or, while time does not matter to the rules, straight to the given tick. */
    Snapshot<S, M, V, E> toward(int laterTick) {
        if (ticksUntilChange().isEmpty()) {
            return new Snapshot<>(rules, state, laterTick, List.of());
        }
        Outcome.Step<S, E> step = rules.tick(state);
        return new Snapshot<>(rules, step.state(), tick + 1, step.events());
    }

    int tick() {
        return tick;
    }

    /** What was seen on the way here from the snapshot before. */
    List<E> events() {
        return events;
    }

    V view() {
        V known = view;
        if (known == null) {
            known = rules.view(state);
            view = known;
        }
        return known;
    }

    boolean canMove(int seat) {
        return !rules.moves(view(), seat).isEmpty();
    }

    Standing standing() {
        return rules.standing(state);
    }

    OptionalInt ticksUntilChange() {
        return rules.ticksUntilChange(state);
    }
}
