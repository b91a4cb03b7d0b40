package org.asobiba.concentration.preferences;

import org.asobiba.core.option.Level;

/**
 * A level, with the scores that give two and three stars. Where the lowest score is best, they are upper bounds. They
 * come from the simulations in {@code docs/simulations.md}, to which {@code LadderTest} holds them.
 */
record Step(Level level, int twoStars, int threeStars) {
    /** The stars for a finished game, from 1 to 3. */
    int stars(int score, boolean lowIsBest) {
        int sign = lowIsBest ? -1 : 1;
        if (sign * score >= sign * threeStars) {
            return 3;
        }
        return sign * score >= sign * twoStars ? 2 : 1;
    }
}
