package org.asobiba.reversi.school.drills;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;

/** The groups in which the drills' menu shows the openings. Each is a step of the School's ladder. */
public enum OpeningFamily {
    TIGER,
    RABBIT,
    COW,
    CAT,
    BUFFALO,
    HEATH,
    MOUSE,
    /** Those that continue none of the others. */
    OTHERS;

    /** The opening that all its members begin with, and that gives it its name. */
    public Optional<Opening> head() {
        return Openings.byId(key());
    }

    /** Its openings, each followed by those that continue it. */
    public List<Opening> members() {
        return Openings.all().stream().filter(opening -> of(opening) == this).toList();
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    static OpeningFamily of(Opening opening) {
        return Stream.of(values())
                .filter(family -> family.head()
                        .filter(head -> Collections.indexOfSubList(opening.moves(), head.moves()) == 0)
                        .isPresent())
                .findFirst()
                .orElse(OTHERS);
    }
}
