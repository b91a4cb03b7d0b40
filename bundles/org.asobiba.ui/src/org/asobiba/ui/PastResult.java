package org.asobiba.ui;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * How a game ended for a person.
 *
 * @param level the key of its level, or that of Custom
 * @param changes the values by key that differed from the level's
 * @param computers the bots in the other seats
 * @param points 1 for a win, a half for a draw and 0 for a loss; none if nobody could win
 * @param regular whether it was neither practice nor assisted
 */
public record PastResult(
        Instant when,
        String level,
        Map<String, String> changes,
        List<String> computers,
        OptionalDouble points,
        int score,
        boolean regular) {}
