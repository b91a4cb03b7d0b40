package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FormatsTest extends StoreFixture {
    private static final String SETTINGS = "settings.txt";
    private static final String STATISTICS = "games/darts/statistics.txt";
    private static final String FINISHED = "games/darts/finished.asobiba";

    private static String fixture(String name) throws IOException {
        try (InputStream in = FormatsTest.class.getResourceAsStream("format-1/" + name)) {
            return TextFiles.decode(in.readAllBytes()).replace("\r\n", "\n");
        }
    }

    static Stream<Arguments> formats() throws IOException {
        return Stream.of(
                Arguments.of(Settings.FORMAT, fixture(SETTINGS)),
                Arguments.of(ResultLog.FORMAT, fixture(STATISTICS)),
                Arguments.of(FinishedGame.FORMAT, fixture(FINISHED)));
    }

    @Test
    void aFolderInTheFirstFormatStillOpens() throws IOException {
        Files.createDirectories(gameFile(""));
        for (String name : List.of(SETTINGS, STATISTICS, FINISHED)) {
            Files.writeString(folder.resolve(name), fixture(name));
        }
        restart();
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
                "My copy\n" + text.strip(),
                text.replace("asobiba-s", "ASOBIBA-S")
                        .replace("result", "Result")
                        .replace("end", "END"))) {
            T value = format.read(Files.writeString(folder.resolve("copy"), untidy));
            assertThat(format.write(value)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    <T> void aFileCutShortIsNeverTakenForWhole(FileFormat<T> format, String text) {
        for (int length = 0; length < text.lastIndexOf("end") + 3; length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> format.reader().apply(cut)).isInstanceOf(BadInput.class);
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
                value = format.reader().apply(mangled);
            } catch (BadInput e) {
                assertThat(e.reason().in(Locale.JAPANESE)).hasLineCount(1);
                continue;
            }
            assertThat(format.reader().apply(format.write(value))).as(mangled).isEqualTo(value);
        }
    }
}
