package org.asobiba.core;

import java.util.List;
import java.util.Map;
import org.asobiba.core.option.Options;

/**
 * Keeps a record for each person from what happens in their games, such as which answers they know. The platform stores
 * it with the person, and hands over each event once, however often a game is resumed. Guests, replays and deals that
 * are played again as practice add nothing.
 *
 * @param <E> an event
 */
public interface Tracker<E> {
    /** The record's name, in the form of a game's id. Games that give the same name share one record. */
    String name();

    /**
     * The entries to set in a person's record. A key has no spaces, and a value is one line. It runs on the UI thread.
     *
     * @param seat where the person sits
     * @param events all of the game's so far
     * @param from the first of them that has not been counted
     */
    Map<String, String> changes(Map<String, String> record, Options options, int seat, List<E> events, int from);
}
