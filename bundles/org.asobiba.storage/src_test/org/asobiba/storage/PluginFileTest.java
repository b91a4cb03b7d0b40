package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;

/** The texts that plug-ins keep for a person or for everybody. */
class PluginFileTest extends StoreFixture {
    private static final String TEXT = "はな & Ken\n\n# not a comment\nend\n  indented\n";

    @Test
    void aTextComesBackAsItWasWritten() {
        notes().write(TEXT);
        assertThat(read(notes())).contains(TEXT);
        restart();
        assertThat(read(notes())).contains(TEXT);
        assertThat(notices).isEmpty();
    }

    @Test
    void version1IsReadHoweverItWasSaved() throws IOException {
        for (String saved : List.of(
                "asobiba-notes 1\none\ntwo\nend\n",
                "\uFEFFMy notes\r\n\r\nASOBIBA-NOTES  1 \r\none\r\ntwo\r\nEnd",
                "asobiba-notes 1\none\nend\ntwo\n")) {
            plant(saved);
            assertThat(read(notes())).contains("one\ntwo");
        }
    }

    @Test
    void eachPersonHasTheirOwnAndTheHouseholdOneMore() {
        PersonId ken = store.people().add("Ken").id();
        notes().write("first");
        store.file(ken, "notes", 1).write("ken");
        store.sharedFile("notes", 1).write("all");
        restart();
        assertThat(Stream.of(notes(), store.file(ken, "notes", 1), store.sharedFile("notes", 1))
                        .flatMap(file -> read(file).stream()))
                .containsExactly("first", "ken", "all");
    }

    @Test
    void itIsRestoredWithItsPersonAndDeletedWithThem() {
        PersonId ken = store.people().add("Ken").id();
        store.file(ken, "notes", 1).write("ken");
        store.people().remove(ken);
        restart();
        store.people().restore(ken);
        assertThat(read(store.file(ken, "notes", 1))).contains("ken");
        store.people().remove(ken);
        clock = Clock.offset(clock, People.TIME_TO_RESTORE.plusDays(1));
        restart();
        store.flush().join();
        assertThat(folder.resolve("people").resolve(ken.text())).doesNotExist();
    }

    @Test
    void aGuestsStaysInMemory() {
        PersonId guest = Person.guest(1).id();
        store.file(guest, "notes", 1).write("guest");
        assertThat(read(store.file(guest, "notes", 1))).contains("guest");
        restart();
        assertThat(read(store.file(guest, "notes", 1))).isEmpty();
    }

    @Test
    void theEmptyTextDeletesTheFile() {
        notes().write("one");
        restart();
        notes().write("");
        assertThat(read(notes())).isEmpty();
        restart();
        assertThat(path()).doesNotExist();
    }

    @Test
    void aFileThatIsCutShortGivesWayToItsLastGoodCopy() throws IOException {
        writeTwice();
        plant("asobiba-notes 1\nsec");
        assertThat(read(notes())).contains("first");
        assertThat(path().resolveSibling("notes.txt.damaged-1")).hasContent("asobiba-notes 1\nsec");
        assertThat(notices).hasSize(1);
    }

    @Test
    void soDoesOneThatItsParserRefuses() {
        writeTwice();
        assertThat(notes().read(text -> refuse(text, "second")).join()).contains("first");
        assertThat(notes().read(text -> refuse(text, "first")).join()).isEmpty();
        assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("refused"));
    }

    @Test
    void aLaterVersionIsNeverOverwrittenEvenIfItWasNotRead() throws IOException {
        plant("asobiba-notes 2\nnewer\nend\n");
        notes().write("older");
        restart();
        assertThat(read(notes())).isEmpty();
        assertThat(read(store.file(PersonId.FIRST, "notes", 2))).contains("newer");
    }

    @Test
    void aTextPastTheLimitIsRefusedAndTheLastOneStays() {
        notes().write("small");
        assertThatThrownBy(() -> notes().write("あ".repeat(6 << 20)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("16 MB");
        assertThat(read(notes())).contains("small");
    }

    @Test
    void aNameCannotLeaveTheFolder() {
        assertThatThrownBy(() -> store.sharedFile("../people", 1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void anActivitysEntriesAreSetRemovedAndAnnounced() {
        store.record(PersonId.FIRST, "school").update(Map.of("one", "1", "two", "2"));
        store.record(PersonId.FIRST, "school").update(Map.of("one", ""));
        assertThat(changes).containsExactly("school", "school");
        restart();
        assertThat(store.record(PersonId.FIRST, "school").entries()).isEqualTo(Map.of("two", "2"));
    }

    @Test
    void aRecordIsParsedOnlyWhenAskedForAndItsBadLineIsKeptInACopy() throws IOException {
        Path file = Files.createDirectories(folder.resolve("people/00000001/records"))
                .resolve("school.txt");
        String text = "asobiba-record 1\nentry one 1\nentyr two 2\nend\n";
        Files.writeString(file, text);
        restart();
        store.flush().join();
        assertThat(notices).isEmpty();

        store.record(PersonId.FIRST, "school").update(Map.of("three", "3"));
        store.flush().join();

        assertThat(notices).singleElement().asString().contains("entyr");
        assertThat(file).hasContent("asobiba-record 1\nentry one 1\nentry three 3\nend\n");
        assertThat(file.resolveSibling("school.txt.damaged-1")).hasContent(text);
    }

    @Test
    void aRecordThatIsCutShortGivesWayToItsLastGoodCopy() throws IOException {
        Path records = Files.createDirectories(folder.resolve("people/00000001/records"));
        Files.writeString(records.resolve("school.txt"), "asobiba-record 1\nentry one 2\n");
        Files.writeString(records.resolve("school.txt.bak"), "asobiba-record 1\nentry one 1\nend\n");
        restart();

        assertThat(store.record(PersonId.FIRST, "school").entries()).isEqualTo(Map.of("one", "1"));
        assertThat(notices).hasSize(1);
    }

    private void writeTwice() {
        for (String text : List.of("first", "second")) {
            notes().write(text);
            restart();
        }
    }

    private void plant(String saved) throws IOException {
        Files.createDirectories(path().getParent());
        Files.writeString(path(), saved);
        restart();
    }

    private PluginFile notes() {
        return store.file(PersonId.FIRST, "notes", 1);
    }

    private Path path() {
        return folder.resolve("people/00000001/files/notes.txt");
    }

    private static Optional<String> read(PluginFile file) {
        return file.read(text -> text).join();
    }

    private static String refuse(String text, String bad) {
        if (text.equals(bad)) {
            throw new BadInput(Text.of("refused"));
        }
        return text;
    }
}
