package org.asobiba.reversi.preferences;

import java.util.Map;

/**
 * Finishing gives one star and winning two. The third takes a win by as much as a model player averages at that level.
 * {@code docs/simulations.md} names the players.
 *
 * @param discsForThree by the level's key; 0 where any win will do
 */
record StarBounds(Map<String, Integer> discsForThree) {
    int stars(String level, int discs, boolean won) {
        if (!won) {
            return 1;
        }
        return discs >= discsForThree.getOrDefault(level, Integer.MAX_VALUE) ? 3 : 2;
    }
}
