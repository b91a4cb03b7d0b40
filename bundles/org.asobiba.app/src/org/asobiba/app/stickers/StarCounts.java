package org.asobiba.app.stickers;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Statistics;
import org.asobiba.storage.Store;

/**
 * One person's stars in one game or activity.
 *
 * @param byStep the stars of every step, by the key of its level
 */
public record StarCounts(Map<String, Integer> byStep) {
    public static final int PER_STEP = 3;

    public static StarCounts of(Statistics statistics, InstalledGame installed) {
        return new StarCounts(installed.ask(() -> statistics.stars(installed.game()), Map.of()));
    }

    public static StarCounts of(Store store, PersonId person, InstalledActivity installed) {
        if (!installed.isOnHome()) {
            return new StarCounts(Map.of());
        }
        Map<String, String> record = store.record(person, installed.id()).entries();
        return new StarCounts(installed.ask(
                activity -> activity.stars(record).entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, step -> Math.max(0, Math.min(PER_STEP, step.getValue())))),
                Map.of()));
    }

    /** The current person's total, by which the sticker book fills. Hidden games count too. */
    public static int total(Store store, GameRegistry registry) {
        PersonId person = store.people().current().id();
        return Stream.concat(
                        registry.games().stream().map(installed -> of(store.statistics(), installed)),
                        registry.activities().stream().map(installed -> of(store, person, installed)))
                .mapToInt(StarCounts::earned)
                .sum();
    }

    public int earned() {
        return byStep.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int possible() {
        return PER_STEP * byStep.size();
    }
}
