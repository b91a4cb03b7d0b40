package org.asobiba.storage;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;

/**
 * One person's results, as {@link Saves#finish} has counted them. Summaries, stars and the deal of the day are always
 * at hand. The results themselves are there once {@link #load} has completed.
 *
 * <p>A method that takes a {@link Game} calls into its plug-in, so the caller guards it.
 */
public final class Statistics {
    private static final int MAX_STARS = 3;

    private final PersonFolder folder;

    Statistics(PersonFolder folder) {
        this.folder = folder;
    }

    /** The figures of the regular games that were played with these options. */
    public Optional<TableSummary> summary(Game<?, ?, ?> game, Options options) {
        List<ScoreRange> regular = rangesOf(game, Set.of(Category.REGULAR));
        if (regular.isEmpty()) {
            return Optional.empty();
        }
        OptionSheet sheet = game.sheet();
        Variant variant = Variant.of(sheet, options);
        List<ScoreRange> alike = regular.stream()
                .filter(range -> range.variant().migrated(sheet).equals(variant))
                .toList();
        return alike.isEmpty() ? Optional.empty() : Optional.of(TableSummary.of(alike, game));
    }

    /** The key of every level in order, with the most stars, from 0 to 3, that a regular or assisted game gave at it. */
    public Map<String, Integer> stars(Game<?, ?, ?> game) {
        OptionSheet sheet = game.sheet();
        Map<String, Integer> stars = new LinkedHashMap<>();
        sheet.levels().forEach(level -> stars.put(level.key(), 0));
        List<ScoreRange> ranges = rangesOf(game, Set.of(Category.REGULAR, Category.ASSISTED));
        Map<Variant, String> steps = new HashMap<>();
        // Working out a step builds the rules of several levels. Most variants are plain levels, and one answer does
        // for all.
        if (!ranges.isEmpty() && Lineups.hasLevel(game, sheet.defaults())) {
            stars.keySet().forEach(level -> steps.put(new Variant(level, Map.of()), level));
        }
        for (ScoreRange range : ranges) {
            int score = range.best(game.lowScoreIsBest());
            stars.computeIfPresent(
                    steps.computeIfAbsent(range.variant(), variant -> stepOf(game, variant)),
                    (step, most) -> Math.max(
                            most, Math.min(MAX_STARS, game.stars(step, score, range.verdict() == Verdict.WON))));
        }
        return Collections.unmodifiableMap(stars);
    }

    /** How the person did on a day's deal, if that is the latest deal of the day that they have finished. */
    public Optional<Result> dealOfTheDay(String gameId, LocalDate day) {
        return folder.game(gameId).summary().daily(day);
    }

    /** The games of which the person may have results, whether or not their plug-ins are here. */
    public List<String> gameIds() {
        return folder.games().stream().map(GameFolder::gameId).toList();
    }

    /** Reads a game's results in the background, unless they have been read. */
    public CompletableFuture<Void> load(String gameId) {
        return folder.game(gameId).load();
    }

    /** The same for every game. */
    public CompletableFuture<Void> loadAll() {
        return CompletableFuture.allOf(
                folder.games().stream().map(GameFolder::load).toArray(CompletableFuture<?>[]::new));
    }

    /** The results of the games in which the person had a seat, oldest first. It needs {@link #load}. */
    public List<Result> results(String gameId) {
        return folder.game(gameId).data().results().results().stream()
                .filter(result -> result.category() != Category.WATCHED)
                .toList();
    }

    /**
     * A game's tables that have results: by level, with Custom last, and the plainest of each level first. It needs
     * {@link #load}.
     */
    public List<StatisticsTable> tables(Game<?, ?, ?> game) {
        OptionSheet sheet = game.sheet();
        List<Result> results = results(game.id()).stream()
                .map(result -> result.migrated(sheet))
                .toList();
        List<String> levels = sheet.levels().stream().map(Level::key).toList();
        ToIntFunction<StatisticsTable> place =
                table -> Math.floorMod(levels.indexOf(table.variant().level()), levels.size() + 1);
        Map<List<Object>, List<Result>> byTable = results.stream()
                .collect(Collectors.groupingBy(
                        result -> List.of(result.variant(), result.category()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byTable.values().stream()
                .map(alike -> new StatisticsTable(
                        alike.get(0).variant(), alike.get(0).category(), alike, game.lowScoreIsBest()))
                .sorted(Comparator.comparingInt(place)
                        .thenComparingInt(table -> table.variant().changes().size())
                        .thenComparing(table -> table.variant().changes().toString())
                        .thenComparing(StatisticsTable::category))
                .toList();
    }

    /** Clears the person's tables of a game. A save of a game that was in them will still not count again. */
    public void reset(String gameId) {
        folder.game(gameId).change(GameData::reset);
    }

    private List<ScoreRange> rangesOf(Game<?, ?, ?> game, Set<Category> categories) {
        return folder.game(game.id()).summary().ranges().stream()
                .filter(range -> categories.contains(range.category()))
                .toList();
    }

    /** A variant with a level or an option that this version of the game lacks is on no step, nor is one without a level. */
    private static String stepOf(Game<?, ?, ?> game, Variant variant) {
        try {
            Options options = variant.applyTo(game.sheet(), Options.NONE);
            return Lineups.hasLevel(game, options) ? game.sheet().stepOf(options) : Level.CUSTOM;
        } catch (BadInput e) {
            return Level.CUSTOM;
        }
    }
}
