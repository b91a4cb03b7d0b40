package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FormatsTest extends StoreFixture {
    private static final String HANA = "format-2/people/0000000a/";

    private static Arguments sample(FileFormat<?> format, String name) {
        return Arguments.of(format, format.textOf(FIXTURES.resolve(name)).replace("\r\n", "\n"));
    }

    private static <T> T read(FileFormat<T> format, String text) {
        return format.reader()
                .apply(text, badLine -> assertThat(badLine.in(Locale.JAPANESE)).hasLineCount(1));
    }

    static Stream<Arguments> formats() {
        return Stream.of(
                sample(Settings.FORMAT, "format-1/settings.txt"),
                sample(FinishedGame.FORMAT, "format-1/games/darts/finished.asobiba"),
                sample(RosterFormat.with(id -> PersonFace.UNCHOSEN), "format-2/people.txt"),
                sample(ResultLog.FORMAT, HANA + "games/darts/statistics.txt"),
                sample(SeatedGame.FORMAT, HANA + "games/darts/current.asobiba"),
                sample(FinishedGame.FORMAT, HANA + "games/darts/finished.asobiba"));
    }

    @Test
    void aFolderWithPeopleStillOpens() throws IOException {
        openCopyOf(FIXTURES.resolve("format-2"));
        PersonId hana = new PersonId("0000000a");
        PersonId ken = new PersonId("0000000b");
        assertThat(store.people().current())
                .isEqualTo(new Person(hana, "はな #1", new PersonFace.Drawing("cat"), PersonColour.PINK, true));
        assertThat(store.people().removed()).map(Person::name).containsExactly("Mei");
        assertThat(store.settings().lastTable("darts")).containsExactly(hana, PersonId.guest(2), ken);
        assertThat(saves.seats(saves.inProgress("darts").orElseThrow())).isEqualTo(Map.of(0, hana, 1, ken));
        assertThat(saves.unfinished("darts"))
                .map(UnfinishedGame::when)
                .containsExactly(Instant.parse("2027-01-01T09:00:00Z"));
        assertThat(store.statistics().dealOfTheDay("darts", LocalDate.of(2027, 1, 1)))
                .isPresent();
        assertThat(HeadToHead.of(store.statistics().results("darts")))
                .containsExactly(new HeadToHead(ken, 2, 1, 1, 0), new HeadToHead(HeadToHead.ANY_COMPUTER, 1, 1, 0, 0));
        store.flush().join();
        assertThat(store.statistics(ken).results("darts")).map(Result::verdict).containsExactly(Verdict.LOST);
        assertThat(notices).isEmpty();
    }

    @Test
    void aSummaryReadsAsItWasWrittenAndAMangledOneNeverThrows() throws IOException {
        Path statistics = FIXTURES.resolve(HANA + "games/darts/statistics.txt");
        String text = Files.readString(statistics.resolveSibling("summary.txt"));
        long bytes = Files.size(statistics);
        ResultSummary made = ResultSummary.of(
                ResultLog.FORMAT.readIfSound(statistics).orElseThrow().results());
        assertThat(made.write(bytes)).isEqualTo(text);
        assertThat(ResultSummary.read(text, bytes)).contains(made);
        for (int at = 0; at < text.length(); at++) {
            for (String piece : List.of("", " ", "\n", "x")) {
                ResultSummary.read(
                                new StringBuilder(text)
                                        .replace(at, at + 1, piece)
                                        .toString(),
                                bytes)
                        .ifPresent(summary -> assertThat(summary.ranges().size()
                                        + summary.daily(LocalDate.of(2027, 1, 1)).stream()
                                                .count())
                                .isBetween(1L, 3L));
            }
        }
    }

    @Test
    void aFolderInTheFirstFormatStillOpens() throws IOException {
        openCopyOf(FIXTURES.resolve("format-1"));
        assertThat(store.settings().get(Language.OPTION)).isEqualTo(Language.JAPANESE);
        assertThat(store.settings().options(Darts.GAME)).isEqualTo(Darts.HARD.with(Darts.NAME, "はな = #1"));
        assertThat(countedScores()).containsExactly(12, 7, 15, 9);
        assertThat(tables().get(1).variant().changes()).isEqualTo(Map.of("board", "a b%", "par", "9"));
        assertThat(saves.recent().join())
                .map(game -> game.result().when())
                .containsExactly(Instant.parse("2027-01-04T09:00:00Z"));
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("formats")
    <T> void whatEditorsDoToTextChangesNothing(FileFormat<T> format, String text) throws IOException {
        for (String untidy : List.of(
                text,
                "\uFEFF" + text.replace("\n", "\r\n"),
                text.replace("\n", " \t\n\n"),
                text.contains("\nresult ") ? text.replace(' ', '\u00A0') : text,
                text.replace("\n", "\u00A0\n\u00A0\n\u00A0").replace("# ", "#\u00A0"),
                "My copy\n" + text.strip(),
                text.replace("asobiba-s", "ASOBIBA-S")
                        .replace("result", "Result")
                        .replace("end", "END"))) {
            T value = format.readIfSound(Files.writeString(folder.resolve("copy"), untidy))
                    .orElseThrow();
            assertThat(format.write(value)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    <T> void aFileCutShortIsNeverTakenForWhole(FileFormat<T> format, String text) {
        for (int length = 0; length < text.lastIndexOf("end") + 3; length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> read(format, cut)).isInstanceOf(BadInput.class);
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    <T> void aMangledFileIsAValueThatCanBeStoredAgainOrAClearRefusal(FileFormat<T> format, String text) {
        List<String> pieces = List.of("", " ", "\n", "=", "%", "#", "-", "99999999999", "İ", "\u0000", "\u3000", "end");
        Dice dice = new Dice(6);
        for (int attempt = 0; attempt < 1500; attempt++) {
            int from = dice.nextInt(text.length());
            String mangled = new StringBuilder(text)
                    .replace(from, from + dice.nextInt(4), dice.pick(pieces).orElseThrow())
                    .toString();
            T value;
            try {
                value = read(format, mangled);
            } catch (BadInput e) {
                assertThat(e.reason().in(Locale.JAPANESE)).hasLineCount(1);
                continue;
            }
            assertThat(read(format, format.write(value))).as(mangled).isEqualTo(value);
        }
    }
}
