package org.asobiba.ui.frame;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.core.match.Progress;

/** What stands behind a board: a live match or a replay. The defaults suit a replay. */
public interface Source<M, V, E> {
    Progress<M, V, E> progress();

    /** Whether game time is passing. */
    boolean isRunning();

    /** Game time in ticks, with the fraction since the last one. */
    double exactTick();

    void pause();

    void startFrom(String deal, Map<String, String> options);

    void startWith(String optionKey, String value);

    default boolean isReplay() {
        return true;
    }

    default void submit(int seat, M move) {}

    default OptionalInt best() {
        return OptionalInt.empty();
    }

    default double readiness(int seat) {
        return 0;
    }

    default OptionalDouble thinking(int seat) {
        return OptionalDouble.empty();
    }
}
