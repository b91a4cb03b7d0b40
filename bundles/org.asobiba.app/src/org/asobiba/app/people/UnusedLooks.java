package org.asobiba.app.people;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.ui.art.Avatar;

/** Picks a face by which a new person is told from the others. */
final class UnusedLooks {
    private UnusedLooks() {}

    /** The face that the fewest have. A class has more people than there are faces, so a colour counts first. */
    static PersonFace face(List<Person> others, PersonColour colour) {
        List<Avatar> used = others.stream().map(PersonFaces::avatar).toList();
        List<Avatar> usedInColour = others.stream()
                .filter(person -> person.colour() == colour)
                .map(PersonFaces::avatar)
                .toList();
        Avatar free = Collections.min(
                Avatar.choices(),
                Comparator.<Avatar, Boolean>comparing(usedInColour::contains)
                        .thenComparingInt(avatar -> Collections.frequency(used, avatar)));
        return new PersonFace.Drawing(free.key());
    }
}
