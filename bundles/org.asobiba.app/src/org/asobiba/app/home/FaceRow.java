package org.asobiba.app.home;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.storage.Person;

/**
 * What the top of Home shows of the people, in the room that it has.
 *
 * @param faces each chooses that person
 * @param offersAdd whether a button adds a person
 * @param offersChooser whether a button opens the chooser, which has everybody and all the rest
 */
record FaceRow(List<Person> faces, boolean offersAdd, boolean offersChooser) {
    /** With more people than this, a row of some of them would only favour those. */
    private static final int MAX_FOR_A_ROW = 12;

    /**
     * @param room how many buttons fit, from 2
     * @param canRestore whether somebody who was deleted can be brought back, which the chooser does
     */
    static FaceRow of(List<Person> people, Person current, int room, boolean canRestore) {
        if (people.equals(List.of(current)) && current.name().isEmpty() && !current.smallChild()) {
            return new FaceRow(List.of(), true, canRestore);
        }
        List<Person> everybody = new ArrayList<>(people);
        everybody.add(current.isGuest() ? current : Person.guest(1));
        if (everybody.size() < room) {
            return new FaceRow(everybody, people.size() == 1 && everybody.size() + 1 < room, true);
        }
        List<Person> faces = new ArrayList<>(everybody.subList(0, people.size() > MAX_FOR_A_ROW ? 1 : room - 1));
        if (!faces.contains(current)) {
            faces.set(faces.size() - 1, current);
        }
        return new FaceRow(faces, false, true);
    }
}
