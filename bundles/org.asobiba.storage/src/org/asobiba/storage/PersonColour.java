package org.asobiba.storage;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A person's colour. Each is named like the pigment that the palette paints it with. */
public enum PersonColour {
    RED,
    GREEN,
    BLUE,
    PURPLE,
    PINK,
    ORANGE,
    YELLOW,
    CYAN;

    /** The colour that the fewest have. Red comes last, as a red frame round the board looks like an error. */
    public static PersonColour leastUsedBy(List<Person> people) {
        List<PersonColour> used = people.stream().map(Person::colour).toList();
        return Collections.min(
                List.of(values()),
                Comparator.comparingInt((PersonColour colour) -> Collections.frequency(used, colour))
                        .thenComparing(colour -> colour == RED));
    }
}
