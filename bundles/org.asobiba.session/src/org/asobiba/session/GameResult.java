package org.asobiba.session;

import java.util.Map;
import java.util.Optional;
import org.asobiba.storage.Comparison;

/**
 * What a game that has just ended gave the people who played it.
 *
 * @param stars from 0 to 3 for each person's seat, or none at all if the game was on no step of the ladder
 * @param newStars how many more the tab's owner now has
 * @param comparison with the earlier results of the only person, if there was just one
 * @param nextStep the level to offer next, if this one went well
 */
public record GameResult(Map<Integer, Integer> stars, int newStars, Comparison comparison, Optional<String> nextStep) {
    public GameResult {
        stars = Map.copyOf(stars);
    }
}
