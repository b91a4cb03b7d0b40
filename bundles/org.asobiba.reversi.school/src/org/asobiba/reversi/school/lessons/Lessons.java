package org.asobiba.reversi.school.lessons;

import java.util.List;
import org.asobiba.reversi.school.data.DataFile;

/** The lessons that come with the School. */
public final class Lessons {
    /** In the order in which they are taught. They are stored with people's stars, so none is ever renamed. */
    public static final List<String> IDS = List.of(
            "trapping",
            "passing",
            "corners",
            "beside-corners",
            "stable",
            "fewer",
            "mobility",
            "quiet",
            "walls",
            "squeeze",
            "edges",
            "wedges",
            "parity",
            "counting",
            "openings");

    private Lessons() {}

    /** Reads the lesson with one of the {@link #IDS}. */
    public static Lesson load(String id) {
        return LessonReader.read(id, textOf(id));
    }

    static String textOf(String id) {
        return String.join("\n", DataFile.rows(Lessons.class, id + ".txt"));
    }
}
