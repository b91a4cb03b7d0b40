package org.asobiba.core;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules of a game under one set of options. Every method is pure: no clock, thread, file or widget, and no
 * change to a state once it is made. States, moves, views and events compare by value, which records give for free.
 *
 * @param <S> the state, secrets and all
 * @param <M> a move
 * @param <V> the view: what everyone at the table may know
 * @param <E> an event: something that everyone saw happen
 */
public interface Rules<S, M, V, E> {
    /** Rolls a new deal, as one line of lower-case text. A save holds this line, so it never depends on the dice. */
    String deal(Dice dice);

    /**
     * The state in which a deal begins.
     *
     * @throws org.asobiba.core.text.BadInput or {@link IllegalArgumentException} if the text is not a deal
     */
    S start(String deal);

    /** Plays a move for a seat, counted from 0. It may be any move that {@link #parse} gives, at any time. */
    Outcome<S, E> play(S state, int seat, M move);

    /** What painters, screen readers and bots are given. */
    V view(S state);

    /** The moves among which a seat can choose now: none if it has to wait. */
    List<M> moves(V view, int seat);

    /** The scores so far, and whether the game is over. */
    Standing standing(S state);

    /** A move as one line of lower-case text. */
    String format(M move);

    /**
     * The reverse of {@link #format}.
     *
     * @throws org.asobiba.core.text.BadInput or {@link IllegalArgumentException} if the text is not a move
     */
    M parse(String text);

    /** The game time that one tick stands for. */
    default Duration tickLength() {
        return Duration.ofMillis(50);
    }

    /**
     * How many ticks may pass before the view changes by itself, so that the window can sleep until then. Empty means
     * that time does not matter in this state, and {@link #tick} is not called.
     */
    default OptionalInt ticksUntilChange(S state) {
        return OptionalInt.empty();
    }

    /** Lets one tick pass. A tick that changes the standing, or who can move in turn, says so with an event. */
    default Outcome.Step<S, E> tick(S state) {
        return new Outcome.Step<>(state, List.of());
    }

    /** Whether a move is held until the next tick, where moves are judged in the order of their seats. */
    default boolean movesLandOnTicks() {
        return false;
    }

    /**
     * Whether time or hidden cards matter. If so, the game pauses and hides its board whenever the player turns to
     * something else.
     */
    default boolean needsAttention() {
        return true;
    }
}
