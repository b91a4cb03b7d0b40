package org.asobiba.app.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.asobiba.ui.art.Avatar;
import org.junit.jupiter.api.Test;

class UnusedLooksTest {
    @Test
    void nothingIsSharedWhileSomethingIsFreeAndNoTwoInAClassLookAlike() {
        List<Person> people =
                new ArrayList<>(List.of(new Person(PersonId.FIRST, "", PersonFace.UNCHOSEN, PersonColour.BLUE, false)));
        while (people.size() < People.MAX_PEOPLE) {
            PersonColour colour = PersonColour.leastUsedBy(people);
            PersonId id = new PersonId("%08x".formatted(people.size() + 1));
            people.add(new Person(id, id.text(), UnusedLooks.face(people, colour), colour, false));
        }

        assertThat(people.stream().limit(PersonColour.values().length).map(Person::colour))
                .doesNotHaveDuplicates();
        assertThat(people.stream().limit(Avatar.choices().size()).map(PersonFaces::avatar))
                .doesNotHaveDuplicates();
        assertThat(people.stream().map(PersonFaces::portrait)).doesNotHaveDuplicates();
    }

    @Test
    void aFaceFromALaterVersionShowsAsOneOfOurs() {
        Person person =
                new Person(new PersonId("12345678"), "Ren", new PersonFace.Drawing("wizard"), PersonColour.RED, false);
        assertThat(PersonFaces.avatar(person)).isIn(Avatar.choices());
    }
}
