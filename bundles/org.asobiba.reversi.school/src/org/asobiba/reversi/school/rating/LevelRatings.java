package org.asobiba.reversi.school.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.reversi.school.data.DataFile;

/**
 * The ratings of the computer's levels, worked out from a match between each and the one below.
 *
 * @param ratings from level 1 up
 */
public record LevelRatings(List<Integer> ratings) {
    /** Only differences are measured. This fixes the scale, which is therefore no federation's. */
    private static final int LEVEL_ONE = 600;

    /** Copies the list. */
    public LevelRatings {
        ratings = List.copyOf(ratings);
    }

    /** From the matches that ship with the product. */
    public static LevelRatings load() {
        return of(DataFile.rows(LevelRatings.class, "matches.tsv"));
    }

    /** From a row for each level above the first: the level, its games against the one below, its wins and its draws. */
    static LevelRatings of(List<String> matches) {
        List<Integer> ratings = new ArrayList<>(List.of(LEVEL_ONE));
        for (String match : matches) {
            int[] figures =
                    Stream.of(match.split("\t")).mapToInt(Integer::parseInt).toArray();
            // One draw is added, since a match that is won every time would put the winner infinitely far ahead.
            double share = (figures[2] + (figures[3] + 1) / 2.0) / (figures[1] + 1);
            ratings.add(ratings.get(figures[0] - 2) + 10 * (int) Math.round(Glicko.gapFor(share) / 10));
        }
        return new LevelRatings(ratings);
    }

    /** The highest level that has a rating. */
    public int top() {
        return ratings.size();
    }

    /** The rating of a level from 1 to {@link #top}. */
    public int of(int level) {
        return ratings.get(level - 1);
    }
}
