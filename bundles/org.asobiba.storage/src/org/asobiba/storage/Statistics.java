package org.asobiba.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;

/** The results that {@link Saves#finish} has counted. */
public final class Statistics {
    private final Shelves shelves;

    Statistics(Shelves shelves) {
        this.shelves = shelves;
    }

    /** A game's tables that have results: by level, with Custom last, and the plainest of each level first. */
    public List<StatisticsTable> tables(Game<?, ?, ?> game) {
        Map<List<Object>, List<Result>> groups = new LinkedHashMap<>();
        for (Result result : shelves.of(game.id()).holdings().ledger().results()) {
            groups.computeIfAbsent(List.of(result.variant(), result.category()), key -> new ArrayList<>())
                    .add(result);
        }
        List<String> levels = game.sheet().levels().stream().map(Level::key).toList();
        ToIntFunction<StatisticsTable> place =
                table -> Math.floorMod(levels.indexOf(table.variant().level()), levels.size() + 1);
        return groups.values().stream()
                .map(alike -> new StatisticsTable(
                        alike.get(0).variant(), alike.get(0).category(), alike, game.lowScoreIsBest()))
                .filter(table -> table.category() != Category.WATCHED)
                .sorted(Comparator.comparingInt(place)
                        .thenComparingInt(table -> table.variant().changes().size())
                        .thenComparing(table -> table.variant().changes().toString())
                        .thenComparing(StatisticsTable::category))
                .toList();
    }

    /** Clears a game's tables. A save of a game that was in them will still not count again. */
    public void reset(String gameId) {
        shelves.of(gameId).change(Holdings::reset);
    }
}
