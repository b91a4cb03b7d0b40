package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeopleTest extends StoreFixture {
    private static final PersonFace PHOTO = new PersonFace.Photo(new byte[] {(byte) 0x89, 'P', 'N', 'G', 1});

    private People people() {
        return store.people();
    }

    private List<String> names() {
        return people().list().stream().map(Person::name).toList();
    }

    @Test
    void aFreshFolderHasOneUnnamedPersonAndNoFiles() {
        assertThat(names()).containsExactly("");
        assertThat(people().named("player 1"))
                .isEqualTo(people().named("プレイヤー１"))
                .isEqualTo(people().current());
        close();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void peopleAndWhoIsCurrentSurviveARestart() {
        Person hana = people().add(" はな　さん ", PHOTO, PersonColour.PINK, true);
        Person end = people().add("# end = &");
        people().choose(hana.id());
        restart();
        assertThat(people().list()).containsExactly(Roster.FIRST, hana, end);
        assertThat(people().current()).isEqualTo(hana).extracting(Person::name).isEqualTo("はな さん");
        people().update(hana.withFace(new PersonFace.Drawing("cat")));
        store.flush().join();
        assertThat(folder.resolve("people/" + hana.id().text() + "/photo.png")).doesNotExist();
    }

    @Test
    void eachHasTheirOwnSettingsSavesAndResultsWhichARenameKeeps() {
        store.settings().set(Language.OPTION, Language.JAPANESE);
        Person hana = people().add("Hana");
        people().choose(hana.id());
        store.settings().setOptions(Darts.GAME, Darts.HARD);
        store.settings().setLastTable("darts", List.of(hana.id(), PersonId.guest(2)));
        store.saves().keep(Darts.match(1, 5).save());
        var match = Darts.match(2, 5, 6);
        store.saves().finish(match, match.save());
        people().rename(hana.id(), "HANA");
        restart();
        assertThat(names()).containsExactly("", "HANA");
        assertThat(store.settings().get(Language.OPTION))
                .as("a new person starts in the family's")
                .isEqualTo(Language.JAPANESE);
        assertThat(store.settings().options(Darts.GAME)).isEqualTo(Darts.HARD);
        assertThat(store.settings().lastTable("darts")).containsExactly(hana.id(), PersonId.guest(2));
        assertThat(saves.hasGameInProgress("darts")).isTrue();
        assertThat(countedScores()).containsExactly(11);
        people().choose(PersonId.FIRST);
        assertThat(store.settings().options(Darts.GAME)).isEqualTo(Darts.EASY);
        assertThat(store.saves().hasGameInProgress("darts")).isFalse();
        assertThat(countedScores()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', give a name", "'　\u200B ', give a name", "123456789012345678901, up to 20", "'a\tb\u0007', control",
        "ＨＡＮＡ, already someone called “Hana”", "Player 1, already", "ゲスト, stands for a guest",
                "guest 2, stands for a guest"
    })
    void aBadNameIsRefusedWithTheCause(String name, String cause) {
        people().add("Hana");
        Person ken = people().add("Ken");
        assertThatThrownBy(() -> people().add(name))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
        assertThatThrownBy(() -> people().rename(ken.id(), name)).hasMessageContaining(cause);
        assertThat(names()).containsExactly("", "Hana", "Ken");
    }

    @Test
    void thereIsRoomForForty() {
        IntStream.rangeClosed(2, 40).forEach(number -> people().add("𠮷".repeat(18) + number));
        assertThatThrownBy(() -> people().add("Late")).hasMessageContaining("limit is 40");
        people().remove(PersonId.FIRST);
        people().add("Late");
        assertThatThrownBy(() -> people().restore(PersonId.FIRST)).hasMessageContaining("limit is 40");
    }

    @Test
    void aRemovalCanBeUndoneForThirtyDaysAndThenLeavesNothing() {
        finish(Darts.match(1, 5, 6));
        assertThatThrownBy(() -> people().remove(PersonId.FIRST)).hasMessageContaining("only person");
        Person hana = people().add("Hana");
        people().remove(PersonId.FIRST);
        assertThat(people().current()).isEqualTo(hana);
        clock = Clock.offset(clock, Duration.ofDays(29));
        restart();
        assertThat(people().removed()).containsExactly(Roster.FIRST);
        people().restore(PersonId.FIRST);
        people().choose(PersonId.FIRST);
        assertThat(countedScores()).containsExactly(11);

        people().remove(PersonId.FIRST);
        clock = Clock.offset(clock, Duration.ofDays(31));
        restart();
        restart();
        assertThat(people().removed()).isEmpty();
        assertThat(people().list()).containsExactly(hana);
        assertThat(folder.resolve("people/00000001")).doesNotExist();
    }

    @Test
    void aGuestPlaysLikeAnybodyAndLeavesNothing() {
        people().choose(PersonId.guest(1));
        saves = store.saves();
        store.settings().setOptions(Darts.GAME, Darts.HARD);
        saves.keep(Darts.match(1, 5).save());
        finish(Darts.match(2, 5, 6));
        assertThat(countedScores()).containsExactly(11);
        assertThat(saves.recent().join()).hasSize(1);
        restart();
        assertThat(people().current()).isEqualTo(Roster.FIRST);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aCommandAndTheWindowLoseNoneOfEachOthersChanges() {
        Person hana = people().add("Hana");
        store.flush().join();
        try (Store command = Store.peek(folder)) {
            command.people().add("Ken");
            command.people().add("Mei");
            command.people().rename(hana.id(), "Hanako");
            command.people().awaitWritten();
        }
        // The window's own write would tell it of Mei, so it is held back until these are made.
        synchronized (RosterFile.class) {
            people().update(hana.withSmallChild(true));
            people().add("mei");
            people().add("Sora");
        }
        store.flush().join();
        assertThat(names()).containsExactly("", "Hanako", "Ken", "Mei", "Sora");
        assertThat(people().named("Hanako").smallChild()).isTrue();
        assertThat(notices).containsExactly("There is already someone called “Mei”.");
    }

    @Test
    void listenersHearOfACommandsChangeAndOfTheSettingsThatThenApply() {
        people().add("Hana");
        store.flush().join();
        List<String> heard = new CopyOnWriteArrayList<>();
        store.addListener(new StoreListener() {
            @Override
            public void peopleChanged() {
                heard.add(people().current().name());
            }

            @Override
            public void settingsChanged() {
                heard.add("settings");
            }
        });
        try (Store command = Store.peek(folder)) {
            command.people().remove(PersonId.FIRST);
        }
        people().reload().join();
        people().reload().join();
        assertThat(heard).containsExactly("Hana", "settings");
    }

    @Test
    void somebodyWhoseLineIsDamagedComesBackWithTheirResults() throws IOException {
        people().choose(people().add("Hana").id());
        saves = store.saves();
        finish(Darts.match(1, 5, 6));
        close();
        Path list = folder.resolve("people.txt");
        Files.writeString(list, Files.readString(list).replace("regular Hana", "regulr Hana"));
        open();
        people().choose(people().list().get(1).id());
        assertThat(countedScores()).containsExactly(11);
        assertThat(notices).singleElement().asString().contains("people.txt", "Line 3");
    }

    @Test
    void aNameThatWasTypedTooLongIsReportedWithTheLimit() throws IOException {
        Files.writeString(
                folder.resolve("people.txt"),
                "asobiba-people 1\nperson 0000000a red drawing:cat regular Hana of the second year, class B\nend\n");
        restart();
        assertThat(notices).singleElement().asString().contains("Line 2", "20 characters");
    }

    @Test
    void aNewerListIsLeftAloneAndACommandSaysSo() throws IOException {
        Path list = Files.writeString(folder.resolve("people.txt"), "asobiba-people 2");
        try (Store command = Store.peek(folder)) {
            command.people().add("Hana");
            assertThatThrownBy(command.people()::awaitWritten).hasMessageContaining("newer version");
        }
        assertThat(list).hasContent("asobiba-people 2");
    }
}
