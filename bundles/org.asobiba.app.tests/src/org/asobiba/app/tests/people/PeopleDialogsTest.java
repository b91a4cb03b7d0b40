package org.asobiba.app.tests.people;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.GameRegistry;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Settings;
import org.asobiba.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class PeopleDialogsTest {
    @Test
    void aSecondPersonIsAddedAfterTheFirstIsNamedAndASmallChildStartsAtTheFirstSteps(App app) {
        People people = app.service(Store.class).people();
        app.click("Add person");
        app.dialog("Who has been playing so far?");
        app.type("Mum");
        app.keys("Return");
        app.dialog("A new person");
        app.type("mum");
        app.keys("Return");
        app.awaitWords("Mum");
        app.keys("ctrl+a");
        app.type("R&B");
        app.click("Ninja");
        app.click("Small child");
        app.click("Save");
        app.awaitNoDialog();
        app.click("R&&B");
        app.await("the child to be playing", () -> people.current().name().equals("R&B"));

        assertThat(people.named("Mum").id()).isEqualTo(PersonId.FIRST);
        assertThat(people.current().face()).isEqualTo(new PersonFace.Drawing("ninja"));
        assertThat(people.current().smallChild()).isTrue();
        Settings settings = app.service(Store.class).settings();
        assertThat(app.get(app.service(GameRegistry.class)::games))
                .isNotEmpty()
                .allSatisfy(installed -> assertThat(installed.sheet().stepOf(settings.options(installed.game())))
                        .isEqualTo(installed.sheet().levels().get(0).key()));
    }

    @Test
    void deletingAsksFirstAndCanBeUndone(App app) {
        People people = app.service(Store.class).people();
        Person ren = people.add("Ren", new PersonFace.Drawing("cap"), PersonColour.GREEN, false);
        startEditing(app);
        app.dialog("Edit people");
        app.click("Ren");
        app.dialog("Edit a person");
        app.click("Delete");
        app.dialog("Delete a person");
        assertThat(people.list()).contains(ren);
        app.click("Delete");
        app.dialog("Edit people");
        assertThat(people.list()).doesNotContain(ren);

        app.click("Bring back Ren");
        app.await("Ren to be back", () -> people.list().contains(ren));
    }

    @Test
    void aSmallChildCanChooseAPersonButNotEditOne(App app) {
        People people = app.service(Store.class).people();
        // The damaged photo must not spoil Home.
        PersonFace damaged = new PersonFace.Photo(new byte[] {(byte) 0x89, 'P', 'N', 'G', 0});
        Person child = people.add("Sora", damaged, PersonColour.PINK, true);
        app.click("People");
        app.dialog("Who is playing?");
        app.click("Sora");
        app.awaitNoDialog();
        assertThat(people.current()).isEqualTo(child);

        startEditing(app);
        app.dialog("Ask a grown-up");
        app.keys("Escape");
        app.awaitNoDialog();
    }

    private static void startEditing(App app) {
        app.click("People");
        app.dialog("Who is playing?");
        app.click("Edit");
    }
}
