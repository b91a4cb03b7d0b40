package org.asobiba.reversi.school.rating;

import java.util.List;

/**
 * A rating by Mark Glickman's Glicko system, in which a lead of 400 points means odds of ten to one.
 *
 * @param deviation how uncertain it is: the true strength is within twice this, 19 times in 20
 */
public record Glicko(double rating, double deviation) {
    /** The deviation of somebody of whom nothing is known. */
    public static final double UNKNOWN = 350;

    private static final double Q = Math.log(10) / 400;

    /** The rating gap at which the stronger side scores this share of the points. */
    public static double gapFor(double share) {
        return Math.log(share / (1 - share)) / Q;
    }

    /** The rating after one game, for 1 point, a half or none. */
    public Glicko after(Glicko opponent, double points) {
        return after(List.of(new Encounter(opponent, points)));
    }

    /** The rating after the games of one rating period. */
    Glicko after(List<Encounter> games) {
        double precision = 1 / (deviation * deviation);
        double surprise = 0;
        for (Encounter game : games) {
            double weight = game.opponent().weight();
            double expected =
                    1 / (1 + Math.exp(-Q * weight * (rating - game.opponent().rating())));
            precision += Q * Q * weight * weight * expected * (1 - expected);
            surprise += weight * (game.points() - expected);
        }
        return new Glicko(rating + Q / precision * surprise, Math.sqrt(1 / precision));
    }

    /** The same rating, less certain because the player may have changed by about so many points. */
    public Glicko drifted(double points) {
        return new Glicko(rating, Math.min(UNKNOWN, Math.hypot(deviation, points)));
    }

    /** How much a game against this player says: less, the less sure their rating is. */
    private double weight() {
        return 1 / Math.sqrt(1 + 3 * Math.pow(Q * deviation / Math.PI, 2));
    }

    record Encounter(Glicko opponent, double points) {}
}
