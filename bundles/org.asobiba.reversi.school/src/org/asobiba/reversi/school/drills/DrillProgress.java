package org.asobiba.reversi.school.drills;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.school.lessons.StoredStars;

/**
 * A person's stars in the drills, as entries of their record such as {@code drill.rose.black 2}. A family's best has an
 * entry too, such as {@code drills.rabbit 2}, so that Home can count stars without reading the openings.
 */
public record DrillProgress(Map<String, String> record) {
    private static final String PREFIX = "drill.";

    /** The most that one drill has given. */
    public int stars(Opening opening, DiscColour colour) {
        return StoredStars.in(record, keyOf(opening, colour));
    }

    /** The most that an opening has given, with either colour. */
    public int stars(Opening opening) {
        return Math.max(stars(opening, DiscColour.BLACK), stars(opening, DiscColour.WHITE));
    }

    /** The most that any opening of a family has given. */
    public int stars(OpeningFamily family) {
        return StoredStars.in(record, keyOf(family));
    }

    /** Every family's step of the ladder. */
    public Map<String, Integer> ladder() {
        return Stream.of(OpeningFamily.values()).collect(Collectors.toMap(DrillProgress::keyOf, this::stars));
    }

    /** How many openings they have played through. */
    public long learnt() {
        return record.keySet().stream()
                .filter(key -> key.startsWith(PREFIX))
                .map(key -> key.substring(0, key.lastIndexOf('.')))
                .distinct()
                .count();
    }

    /** The entries that change when a drill has given so many stars. */
    public Map<String, String> after(Opening opening, DiscColour colour, int stars) {
        Map<String, String> changes = new HashMap<>(StoredStars.raised(record, keyOf(opening, colour), stars));
        changes.putAll(StoredStars.raised(record, keyOf(OpeningFamily.of(opening)), stars));
        return changes;
    }

    private static String keyOf(Opening opening, DiscColour colour) {
        return PREFIX + opening.id() + "." + colour.name().toLowerCase(Locale.ROOT);
    }

    private static String keyOf(OpeningFamily family) {
        return "drills." + family.key();
    }
}
