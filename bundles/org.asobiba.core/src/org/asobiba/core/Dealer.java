package org.asobiba.core;

import java.util.List;
import java.util.Map;
import org.asobiba.core.option.Options;

/**
 * Settles what a new game in the window takes from outside its rules, such as the questions drawn from a list. It puts
 * that into the options, so a save holds it and a replay needs no dealer. A simulation has none.
 *
 * <p>Dealers compare by value. A change of preferences that gives another dealer waits for the next game.
 */
public interface Dealer {
    /**
     * The options that one game is played with. The view can read them, so they must not give the deal or the seed away.
     *
     * @param seed from which {@link Rules#deal} then deals, with dice that start there
     * @param records what the game's {@link Tracker} has kept for each person at the table. There are none for a deal that
     *     others may share, such as that of a code or of the day.
     */
    Options prepare(Options options, long seed, List<Map<String, String>> records);

    /** Whether it reads files or takes long, and so has to run off the UI thread. */
    default boolean isSlow() {
        return true;
    }
}
