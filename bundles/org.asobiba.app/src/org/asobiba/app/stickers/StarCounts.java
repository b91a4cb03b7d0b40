package org.asobiba.app.stickers;

import java.util.List;
import java.util.Map;
import org.asobiba.app.InstalledGame;
import org.asobiba.storage.Statistics;

/**
 * One person's stars in one game.
 *
 * @param byStep the stars of every step, by the key of its level
 */
public record StarCounts(Map<String, Integer> byStep) {
    public static final int PER_STEP = 3;

    public static StarCounts of(Statistics statistics, InstalledGame installed) {
        return new StarCounts(installed.ask(() -> statistics.stars(installed.game()), Map.of()));
    }

    /** The total by which the sticker book fills. Give it the hidden games too. */
    public static int total(Statistics statistics, List<InstalledGame> games) {
        return games.stream()
                .mapToInt(installed -> of(statistics, installed).earned())
                .sum();
    }

    public int earned() {
        return byStep.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int possible() {
        return PER_STEP * byStep.size();
    }
}
