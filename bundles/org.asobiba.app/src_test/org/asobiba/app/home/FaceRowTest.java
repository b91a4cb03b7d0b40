package org.asobiba.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.junit.jupiter.api.Test;

class FaceRowTest {
    private static final Person GUEST = Person.guest(1);
    private static final List<Person> CLASS = IntStream.rangeClosed(1, 40)
            .mapToObj(number -> new Person(
                    new PersonId("%08x".formatted(number)), "P" + number, PersonFace.UNCHOSEN, PersonColour.RED, false))
            .toList();

    @Test
    void somebodyWhoPlaysAloneSeesOnlyAWayToAddAPerson() {
        Person alone = CLASS.get(0).withName("");
        assertThat(FaceRow.of(List.of(alone), alone, 8, false)).isEqualTo(new FaceRow(List.of(), true, false));
    }

    @Test
    void aDeletionThatLeavesSomebodyAloneCanStillBeUndone() {
        Person alone = CLASS.get(0).withName("");
        assertThat(FaceRow.of(List.of(alone), alone, 8, true).offersChooser()).isTrue();
    }

    @Test
    void aFamilyHasEveryFaceAndAGuest() {
        assertThat(FaceRow.of(CLASS.subList(0, 2), CLASS.get(1), 4, false).faces())
                .containsExactly(CLASS.get(0), CLASS.get(1), GUEST);
    }

    @Test
    void aClassHasOnlyTheFaceOfWhoeverIsPlaying() {
        assertThat(FaceRow.of(CLASS, CLASS.get(30), 10, false))
                .isEqualTo(new FaceRow(List.of(CLASS.get(30)), false, true));
    }

    @Test
    void inAnyRoomThePlayerIsShownAndTheOthersCanBeReached() {
        for (int count = 1; count <= CLASS.size(); count++) {
            List<Person> people = CLASS.subList(0, count);
            for (int room = 2; room < 16; room++) {
                for (Person current : List.of(people.get(0), people.get(count - 1), GUEST)) {
                    FaceRow row = FaceRow.of(people, current, room, false);
                    assertThat(row.faces())
                            .containsOnlyOnce(current)
                            .hasSizeLessThan(row.offersAdd() ? room - 1 : room);
                    assertThat(row.offersChooser()).isTrue();
                }
            }
        }
    }
}
