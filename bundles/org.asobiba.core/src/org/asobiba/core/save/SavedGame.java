package org.asobiba.core.save;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A game in words alone, so that it can be read and kept while its plug-in is away.
 *
 * @param playthrough which playing of which deal this is
 * @param lastTick how far the clock had run
 */
public record SavedGame(
        String gameId,
        int revision,
        Playthrough playthrough,
        Map<String, String> options,
        String deal,
        List<LoggedMove> moves,
        int lastTick) {
    public static final int MAX_MOVES = 200_000;
    public static final int MAX_TICKS = 2_000_000;

    public SavedGame {
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        moves = List.copyOf(moves);
    }

    public SavedGame with(Playthrough other) {
        return new SavedGame(gameId, revision, other, options, deal, moves, lastTick);
    }
}
