package org.asobiba.reversi.view.school.practice;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.reversi.preferences.ClassicLevel;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.reversi.school.rating.LevelRatings;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.ui.PastResult;
import org.asobiba.ui.TabSite;

/** A person's rating, from their results in Classic Reversi. */
public final class ClassicRating {
    static final String GAME_ID = "reversi-classic";

    /** Options that leave a game even, and the computer as strong as it was measured to be. */
    private static final Set<String> HARMLESS =
            Set.of("colour", MatchOptions.MINUTES.key(), MatchOptions.INCREMENT.key());

    private ClassicRating() {}

    /** Gives the rating soon, and again after each game, until the tab closes. */
    public static void follow(TabSite site, Consumer<PlayerRating> listener) {
        site.followResults(GAME_ID, results -> listener.accept(of(results, LevelRatings.load())));
    }

    /** The opponent that would give the closest game. */
    public static ClassicLevel suggested(PlayerRating rating) {
        return new ClassicLevel(rating.suggestedLevel());
    }

    static PlayerRating of(List<PastResult> results, LevelRatings levels) {
        Map<String, Integer> numbers = IntStream.rangeClosed(1, levels.top())
                .boxed()
                .collect(Collectors.toMap(level -> new ClassicLevel(level).bot(), level -> level));
        List<PlayerRating.RatedGame> games = results.stream()
                .filter(result -> result.regular() && result.points().isPresent() && isEven(result))
                .flatMap(result -> result.computers().stream()
                        .filter(numbers::containsKey)
                        .map(bot -> new PlayerRating.RatedGame(
                                result.when(),
                                numbers.getOrDefault(bot, 1),
                                result.points().getAsDouble())))
                .toList();
        return PlayerRating.after(games, levels);
    }

    private static boolean isEven(PastResult result) {
        return result.changes().entrySet().stream()
                .allMatch(change -> HARMLESS.contains(change.getKey())
                        || change.equals(Map.entry(MatchOptions.OPENING.key(), MatchOptions.BALANCED)));
    }
}
