package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', Zoë 山田", "UTF-8, \uFEFF, Zoë 山田", "UTF-16LE, \uFEFF, 山田", "UTF-16BE, \uFEFF, 山田",
        "UTF-16LE, '', Smith", "UTF-16BE, '', Smith", "ISO-8859-1, '', Frédéric", "ISO-8859-1, '', éléphant",
        "windows-1252, '', O’Neil", "Shift_JIS, '', 高梨悠介", "Shift_JIS, '', 表 ソウタ"
    })
    void namesSurviveTheEncodingsThatPeopleHave(String charset, String mark, String name) throws IOException {
        byte[] bytes = (mark + "[Black \"" + name + "\"]\r\n1. f5\r\n").getBytes(Charset.forName(charset));
        assertThat(read("game.dat", bytes).games().get(0).details().black()).isEqualTo(name);
    }

    @Test
    void wthorGamesTakeTheirNamesFromTheFilesBesideThem() throws IOException {
        byte[] games = Samples.wthor(Samples.WIPEOUT);
        assertThat(read("1999.wtb", games).games().get(0).details()).isEqualTo(new RecordDetails("", "", "", "1999"));

        Files.write(folder.resolve("wthor.JOU"), names(20, "???", "Noir", "Blanc é"));
        Files.write(folder.resolve("WTH.trn"), names(26, "???", "Coupe"));
        RecordFile file = read("1999.wtb", games);
        assertThat(file.games().get(0).details()).isEqualTo(new RecordDetails("Noir", "Blanc é", "Coupe", "1999"));
        assertThat(Samples.shown(file)).containsExactly(Samples.WIPEOUT);
        assertThatThrownBy(() -> RecordReader.read(folder.resolve("WTH.trn"))).hasMessageContaining("list of names");
    }

    @Test
    void aWthorFileThatIsCutShortGivesTheGamesThatItHas() throws IOException {
        byte[] games = Samples.wthor("f5d6", "f5i9", "d3", "c4");
        assertThat(Samples.shown(read("cut.wtb", Arrays.copyOf(games, 16 + 2 * 68 + 5))))
                .containsExactly(
                        "f5d6",
                        "f5 | Only the first move is read. Illegal move 2: “i9” is not a square from a1 to h8.",
                        "Game 3 is skipped. The file ends here, though it should hold 4 games.");
    }

    @Test
    void emptyAndBinaryFilesAreRefusedWithTheCause() {
        assertThatThrownBy(() -> read("empty.pgn", new byte[0])).hasMessageContaining("empty");
        assertThatThrownBy(() -> read("games.zip", new byte[] {'P', 'K', 3, 4, 20, 0, 'f', '5', 'd', '6'}))
                .hasMessageContaining("unpack it first");
    }

    @Test
    void aStrayControlCharacterDoesNoHarm() throws IOException {
        assertThat(Samples.shown(read("game.txt", "Game\0one\nf5d6\0\0\0".getBytes(StandardCharsets.UTF_8))))
                .containsExactly("f5d6");
    }

    @Test
    void inputPastALimitIsRefused() throws IOException {
        Path large = folder.resolve("large.pgn");
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength((RecordReader.MAX_MEGABYTES << 20) + 1);
        }
        assertThatThrownBy(() -> RecordReader.read(large)).hasMessageContaining("limit of 64 MB");
        assertThatThrownBy(() -> RecordReader.parse("(;C[];)".repeat(RecordReader.MAX_GAMES + 1)))
                .hasMessageContaining("limit of 250,000");
    }

    private RecordFile read(String name, byte[] bytes) throws IOException {
        return RecordReader.read(Files.write(folder.resolve(name), bytes));
    }

    private static byte[] names(int width, String... names) {
        ByteBuffer file = ByteBuffer.allocate(16 + width * names.length);
        file.put(new byte[] {20, 1, 2, 3}).put(8, (byte) names.length);
        for (int name = 0; name < names.length; name++) {
            file.put(16 + width * name, names[name].getBytes(StandardCharsets.ISO_8859_1));
        }
        return file.array();
    }
}
