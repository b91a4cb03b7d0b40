package org.asobiba.reversi.school.lessons;

import java.util.Map;

/** The stars of a lesson or a drill: how they are earned, and how a record holds the best so far. */
public final class StoredStars {
    private static final int SLIPS_FOR_TWO = 2;

    private StoredStars() {}

    /** Finishing gives one, and doing so without help three. A slip is a question that took a hint or a second try. */
    public static int forSlips(int slips) {
        return slips == 0 ? 3 : slips <= SLIPS_FOR_TWO ? 2 : 1;
    }

    /** Those under a key. An entry that is no number of stars counts as none. */
    public static int in(Map<String, String> record, String key) {
        String entry = record.getOrDefault(key, "");
        return entry.matches("[1-3]") ? Integer.parseInt(entry) : 0;
    }

    /** The entry to set, which is never less than before. */
    public static Map<String, String> raised(Map<String, String> record, String key, int stars) {
        return Map.of(key, String.valueOf(Math.max(stars, in(record, key))));
    }
}
