package org.asobiba.core;

import java.util.Optional;

/**
 * A computer player in one seat of one game. It knows what a person would: the view and the events.
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
@FunctionalInterface
public interface Bot<M, V, E> {
    /** Its move, or nothing to let this chance go by. It is asked only when its seat has a move. */
    Optional<M> choose(V view, Thinking thinking);

    /** Tells it of an event. A game that is resumed tells it every earlier one, which restores its memory. */
    default void observe(E event) {}

    /**
     * Whether choosing can take longer than a frame. If so, {@link #choose} runs on a background thread, one call at
     * a time, and must share nothing with {@link #observe}.
     */
    default boolean searches() {
        return false;
    }

    /** The line between a search and whoever waits for it. */
    interface Thinking {
        /** Whether the answer is no longer wanted. A search should ask often, and return when it is so. */
        boolean isCancelled();

        /** Reports how far the search has come, from 0 to 1. */
        void progress(double fraction);
    }
}
