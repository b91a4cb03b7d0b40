package org.asobiba.core.match;

import org.asobiba.core.Standing;

/** A game as far as it has come, live or replayed: all that a board needs to show it. */
public interface Progress<M, V, E> {
    Setup<M, V, E> setup();

    V view();

    Standing standing();

    int tick();
}
