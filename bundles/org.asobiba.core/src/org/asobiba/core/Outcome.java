package org.asobiba.core;

import java.util.List;
import org.asobiba.core.text.Text;

/**
 * What came of a move.
 *
 * @param <S> the state
 * @param <E> an event
 */
public sealed interface Outcome<S, E> {
    /** The game went on to a new state, and this is what was seen on the way. */
    record Step<S, E>(S state, List<E> events) implements Outcome<S, E> {
        /** Copies the events. */
        public Step {
            events = List.copyOf(events);
        }
    }

    /** The move is not allowed, and nothing changed. */
    record Refusal<S, E>(Text reason) implements Outcome<S, E> {}
}
