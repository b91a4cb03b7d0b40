package org.asobiba.reversi.schooltools;

import org.asobiba.reversi.school.rating.LevelRatings;

/** Prints each level's rating, as the product works it out from the matches that it ships with. */
public final class RatingTable {
    private RatingTable() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
        LevelRatings ratings = LevelRatings.load();
        for (int level = 1; level <= ratings.top(); level++) {
            System.out.println(level + "\t" + ratings.of(level));
        }
    }
}
