package org.asobiba.storage;

import java.time.Instant;
import java.util.Map;
import org.asobiba.core.save.SavedGame;

/**
 * A game that was set aside, and can be brought back by keeping it.
 *
 * @param seats who sat in each seat, from 0, without those of computers; empty if nobody was named
 * @param when the time at which it was set aside
 */
public record UnfinishedGame(SavedGame saved, Map<Integer, PersonId> seats, Instant when) {
    public UnfinishedGame {
        seats = Map.copyOf(seats);
    }
}
