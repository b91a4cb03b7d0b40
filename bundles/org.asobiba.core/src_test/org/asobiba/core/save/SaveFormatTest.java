package org.asobiba.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFormatTest {
    private static final SavedGame GAME = new SavedGame(
            "pebbles",
            2,
            new Playthrough("00c0ffee00c0ffee", OptionalLong.of(-42), true),
            new TreeMap<>(Map.of("heap", "7", "name", "Hana # さん = A&B", "title", "")),
            "3 1 2",
            List.of(new LoggedMove(0, 0, "take 2"), new LoggedMove(10, 1, "take 1"), new LoggedMove(10, 0, "pass")),
            25);
    private static final String TEXT = SaveFormat.write(GAME);

    @TempDir
    Path folder;

    @Test
    void theFirstFormatIsStillReadAndWritten() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("format-1.asobiba")) {
            String fixture = TextFiles.decode(in.readAllBytes());
            assertThat(SaveFormat.read(fixture)).isEqualTo(GAME);
            assertThat(TEXT).isEqualToNormalizingNewlines(fixture);
        }
    }

    static Stream<String> untidySaves() {
        return Stream.of(
                "\uFEFF" + TEXT,
                TEXT.replace("\n", "\r\n"),
                TEXT.replace("\n", "\r"),
                TEXT.replace("\n", " \t\n\n  "),
                TEXT.replaceAll("(?m)^(?!option).+", "$0\u00A0"),
                TEXT.strip(),
                TEXT.replace("move ", "move\t ").replace("take ", "take\u3000"),
                TEXT.toUpperCase(Locale.ROOT).replace("HANA", "Hana"),
                "My best game\n\nSent on Tuesday\n" + TEXT,
                TEXT.replace("deal", "# a note\ndeal") + "# the end\n");
    }

    @ParameterizedTest
    @MethodSource("untidySaves")
    void whatEditorsDoToTextChangesNothing(String text) {
        assertThat(SaveFormat.read(text)).isEqualTo(GAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileWithAByteOrderMarkIsReadUnderAnyName(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "\uFEFF" + TEXT, Charset.forName(encoding));
        assertThat(SaveFormat.isMeantAsSave(file)).isTrue();
        assertThat(SaveFormat.read(file)).isEqualTo(GAME);
    }

    @Test
    void anotherKindOfFileIsASaveOnlyByItsName() throws IOException {
        byte[] bytes = {'P', 'K', 3, 4, -1};
        assertThat(SaveFormat.isMeantAsSave(folder)).isFalse();
        assertThat(SaveFormat.isMeantAsSave(Files.write(folder.resolve("pack.zip"), bytes)))
                .isFalse();
        assertThat(SaveFormat.isMeantAsSave(Files.write(folder.resolve("GAME.ASOBIBA"), bytes)))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            asobiba-save 1 | hello                | not a saved Asobiba game
            end 25         | ''                   | it has no “end” line
            deal 3 1 2     | ''                   | it has no “deal” line
            end 25         | end 9                | Line 14: 9 is outside the range from 10
            end 25         | end 2000001          | to 2,000,000
            move 10 2      | move ten 2           | Line 12: “ten” is not a whole number
            move 0 1       | move 0 0             | Line 11: 0 is outside the range from 1
            game pebbles   | game ../pebbles      | “game ../pebbles” is not understood
            practice       | seed 7               | “seed” is given twice
            option title=  | option HEAP=8        | “heap” is given twice
            practice       | colour red           | Line 6: “colour red” is not understood
            move 10 1 pass | end 10               | there is more after the “end” line
            """)
    void aFaultIsNamedWithItsLine(String sound, String faulty, String reason) {
        assertThatThrownBy(() -> SaveFormat.read(TEXT.replace(sound, faulty)))
                .isExactlyInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theLimitOnOptionsIsNamed() {
        String options = IntStream.range(0, 200)
                .mapToObj(key -> "option o" + key + "=1\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> SaveFormat.read(TEXT.replace("deal 3", options + "deal 3")))
                .hasMessageContaining("more than the limit of 200 options");
    }

    @Test
    void aNewerFormatIsNotCalledDamaged() {
        assertThatThrownBy(() -> SaveFormat.read("asobiba-save 2\nanything at all\n"))
                .isInstanceOf(NewerVersion.class)
                .hasMessageContaining("newer version of Asobiba (format 2");
    }

    @Test
    void movesAreReadUpToTheLimitAndNoFurther() {
        String full = TEXT.replace("end 25", "move 10 1 a\n".repeat(SavedGame.MAX_MOVES - 3) + "end 25");
        assertThat(SaveFormat.read(full).moves()).hasSize(SavedGame.MAX_MOVES);
        assertThatThrownBy(() -> SaveFormat.read(full.replace("end 25", "move 10 1 a\nend 25")))
                .hasMessageContaining("limit of 200,000 moves");
    }

    @Test
    void aLongLineOrALargeFileIsRefused() throws IOException {
        assertThatThrownBy(() -> SaveFormat.read(TEXT.replace("3 1 2", "3".repeat(10_000))))
                .hasMessageContaining("limit of 10,000 characters");
        Path large = Files.write(folder.resolve("large.asobiba"), new byte[(SaveFormat.MAX_MEGABYTES << 20) + 1]);
        assertThatThrownBy(() -> SaveFormat.read(large)).hasMessageContaining("limit of 16 MB");
    }

    @Test
    void aMangledSaveIsAGameThatCanBeSavedAgainOrAClearRefusal() {
        int accepted = Mangler.feed(TEXT, text -> {
            SavedGame game = SaveFormat.read(text);
            assertThat(SaveFormat.read(SaveFormat.write(game))).as(text).isEqualTo(game);
        });
        assertThat(accepted).isBetween(1, Mangler.TRIES - 1);
    }
}
