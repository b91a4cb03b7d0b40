package org.asobiba.reversi.school.lessons;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A person's stars in the lessons, as entries of their record such as {@code lesson.corners 3}. */
public record LessonProgress(Map<String, String> record) {
    private static final String PREFIX = "lesson.";

    /** The most stars that a lesson has given them. */
    public int stars(String id) {
        return StoredStars.in(record, PREFIX + id);
    }

    /** Every lesson's step of the ladder. */
    public Map<String, Integer> ladder() {
        return Lessons.IDS.stream().collect(Collectors.toMap(id -> PREFIX + id, this::stars));
    }

    /** How many lessons they have finished. */
    public int finished() {
        return (int) Lessons.IDS.stream().filter(id -> stars(id) > 0).count();
    }

    /** The first lesson that they have not finished, if there is one. */
    public Optional<String> next() {
        return Lessons.IDS.stream().filter(id -> stars(id) == 0).findFirst();
    }

    /** The entries that change when a lesson has given so many stars. */
    public Map<String, String> after(String id, int stars) {
        return StoredStars.raised(record, PREFIX + id, stars);
    }
}
