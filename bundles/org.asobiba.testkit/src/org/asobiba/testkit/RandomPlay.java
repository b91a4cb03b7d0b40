package org.asobiba.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;

/** Plays at random as real input would: legal moves, outdated and odd ones, moves from the wrong seat, and ticks. */
record RandomPlay<S, M, V, E>(Rules<S, M, V, E> rules, int seats, List<M> oddMoves) {
    private static final int GAMES = 6;
    private static final int STEPS = 400;
    private static final int LONGEST_WAIT = 40;

    /** Shows the visitor each state on the way, with the input that comes next. */
    void run(Visitor<S, M> visitor) {
        for (int seed = 0; seed < GAMES; seed++) {
            Dice dice = new Dice(seed);
            from(rules.start(rules.deal(dice)), STEPS, dice, visitor);
        }
    }

    void from(S start, int steps, Dice dice, Visitor<S, M> visitor) {
        List<M> known = new ArrayList<>(oddMoves);
        S state = start;
        for (int step = 0; step < steps; step++) {
            if (dice.nextInt(3) == 0) {
                state = pass(state, 1 + dice.nextInt(1 + dice.nextInt(LONGEST_WAIT)), visitor);
            }
            int seat = dice.nextInt(seats);
            Optional<M> listed = dice.pick(rules.moves(rules.view(state), seat));
            listed.ifPresent(known::add);
            Optional<M> next = dice.nextInt(4) == 0 ? dice.pick(dice.nextInt(3) == 0 ? oddMoves : known) : listed;
            next = next.or(() -> dice.pick(known));
            if (next.isPresent()) {
                visitor.beforeMove(state, seat, next.get());
                if (rules.play(state, seat, next.get()) instanceof Outcome.Step<S, E> played) {
                    state = played.state();
                }
            }
        }
    }

    private S pass(S from, int ticks, Visitor<S, M> visitor) {
        S state = from;
        for (int tick = 0; tick < ticks && isTicking(state); tick++) {
            visitor.beforeTick(state);
            state = rules.tick(state).state();
        }
        return state;
    }

    boolean isTicking(S state) {
        return !rules.standing(state).isOver() && rules.ticksUntilChange(state).isPresent();
    }

    /** Whether each seat has a move. */
    List<Boolean> movers(S state) {
        V view = rules.view(state);
        return IntStream.range(0, seats)
                .mapToObj(seat -> !rules.moves(view, seat).isEmpty())
                .toList();
    }

    interface Visitor<S, M> {
        default void beforeMove(S state, int seat, M move) {}

        default void beforeTick(S state) {}
    }
}
