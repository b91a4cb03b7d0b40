package org.asobiba.reversi.school.rating;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A person's rating against the computer's levels. It is worked out afresh from their results, so nothing is stored.
 *
 * @param change what the latest game did to it
 */
public record PlayerRating(Glicko glicko, int games, int change, LevelRatings levels) {
    /** Somebody new is taken to be a match for the level at which the game starts. */
    private static final int FIRST_LEVEL = 2;

    private static final double LOWEST = 100;

    /** A level's rating comes from games against other levels, which do not play as people do. */
    private static final double LEVEL_DEVIATION = 80;

    /** People get better by playing, so every game loosens the rating a little. */
    private static final double DRIFT_A_GAME = 35;

    /** After about three years without a game, nothing is known. */
    private static final double DRIFT_A_DAY = 10;

    private static final double SETTLED_DEVIATION = 180;

    /** Somebody who would score less than this against level 1 is sent to the opponent that tries to lose. */
    private static final double HOPELESS_SHARE = 0.15;

    /** The rating after these games, oldest first. Each is a rating period of its own. */
    public static PlayerRating after(List<RatedGame> games, LevelRatings levels) {
        Glicko now = new Glicko(levels.of(FIRST_LEVEL), Glicko.UNKNOWN);
        Glicko before = now;
        for (int index = 0; index < games.size(); index++) {
            RatedGame game = games.get(index);
            long days = Math.max(
                    0,
                    Duration.between(games.get(Math.max(0, index - 1)).when(), game.when())
                            .toDays());
            before = now;
            Glicko next = now.drifted(DRIFT_A_GAME)
                    .drifted(DRIFT_A_DAY * Math.sqrt(days))
                    .after(new Glicko(levels.of(game.level()), LEVEL_DEVIATION), game.points());
            now = new Glicko(Math.max(LOWEST, next.rating()), next.deviation());
        }
        return new PlayerRating(
                now, games.size(), (int) (Math.round(now.rating()) - Math.round(before.rating())), levels);
    }

    /** The figure to show. */
    public int points() {
        return (int) Math.round(glicko.rating());
    }

    /** Whether there have been too few telling games to trust it. */
    public boolean isProvisional() {
        return glicko.deviation() > SETTLED_DEVIATION;
    }

    /** The level that would give the closest game, or 0 for the opponent that tries to lose. */
    public int suggestedLevel() {
        if (glicko.rating() < levels.of(1) + Glicko.gapFor(HOPELESS_SHARE)) {
            return 0;
        }
        return IntStream.rangeClosed(1, levels.top())
                .boxed()
                .min(Comparator.comparingDouble(level -> Math.abs(levels.of(level) - glicko.rating())))
                .orElseThrow();
    }

    /**
     * An even game against a level, with no help.
     *
     * @param points 1 for a win, a half for a draw and 0 for a loss
     */
    public record RatedGame(Instant when, int level, double points) {}
}
