package org.asobiba.reversi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ReversiCommandTest {
    private static final String WIPE_OUT = "e6f4e3f6g5d6e7f5c5";
    private static final String LAST_SQUARE = "XO-" + "X".repeat(61);
    private static final String BOARD = "BO[8 " + "-".repeat(27) + "O*------*O" + "-".repeat(27) + " *]";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void perftPrintsTheCountAlone() {
        assertThat(run("perft", "7")).containsExactly("55092");
    }

    @Test
    void solvePrintsAMoveAndAScoreForEachPositionAndTimesOnStandardError() throws IOException {
        String file = file(LAST_SQUARE + " X;\n" + LAST_SQUARE + " O;\n" + "XO".repeat(32) + " X;\n");

        assertThat(run("solve", file)).containsExactly("c1 +64", "pass -64", "over +0");
        assertThat(err.toString().lines()).hasSize(4);
    }

    @Test
    void solveRefusesAnOpeningAtOnceUnlessItIsLeftOut() throws IOException {
        String file = file(LAST_SQUARE + " X;\n" + "-".repeat(27) + "OX------XO" + "-".repeat(27) + " X;\n");

        assertRefused("Position 2 has 60 empty squares", "solve", file);
        assertThat(run("solve", file, "--first", "1")).containsExactly("c1 +64");
    }

    @Test
    void showKeepsTheNumbersOfTheFileAndNamesSkippedGames() throws IOException {
        String file = file(
                "(;GM[Othello]PB[big]PW[board]TY[10];)\n(;GM[Othello]PB[first]PW[second]TY[8]" + BOARD + "B[f5];)");

        assertThat(run("show", file)).containsExactly("2\t4\t1\tunfinished\tfirst\tsecond");
        assertThat(err.toString()).contains("big – board");
    }

    @Test
    void showCountsTheDiscsOnTheBoard() throws IOException {
        assertThat(run("show", file(WIPE_OUT))).containsExactly("1\t13\t0\tover\t\t");
    }

    @Test
    void aFileWithNothingButAnIllegalGameIsBadInput() throws IOException {
        assertRefused("Illegal move 1", "show", file("a1d6c3d3"));
    }

    @Test
    void aGameWithABadMoveIsShownUpToItWithAWarningButNeverSolved() throws IOException {
        assertThat(run("show", file("f5d6a1d3"))).containsExactly("1\t3\t3\tunfinished\t\t");
        assertThat(err.toString()).contains("Illegal move 3");
        assertRefused("Illegal move 1", "solve", file(LAST_SQUARE + " X a1"));
    }

    @Test
    void showNamesAResultThatIsNotOnTheBoard() throws IOException {
        assertThat(run("show", file("(;GM[2]RE[B+T];B[fe])"))).containsExactly("1\t4\t1\tBlack won on time\t\t");
    }

    @Test
    void reviewMarksTheMoveThatAllowedAWipeOut() throws IOException {
        List<String> lines = run("review", file(WIPE_OUT), "--time-ms", "5", "--game", "1");

        assertThat(lines).anyMatch(line -> line.matches("8\t.+\tf5\\?\t\\+64\\.0\t[a-h][1-8]\t\\d\\d\\.\\d"));
        assertThat(lines).filteredOn(line -> line.matches("\\d\t.*")).hasSize(9);
        assertRefused("from 1 to 1", "review", file(WIPE_OUT), "--game", "2");
    }

    @ParameterizedTest
    @CsvSource({
        "perft 17, from 0 to 16",
        "perft -1, from 0 to 16",
        "gtp --level 10, from 1 to 9",
        "gtp --threads 0, from 1 to 256",
        "nboard --threads 257, from 1 to 256",
        "gtp --time-ms 0, from 1 to 3600000",
        "solve none --first 0, --first",
        "show no-such-file, no-such-file"
    })
    void badArgumentsAreRefusedWithTheirCause(String command, String cause) {
        assertRefused(cause, command.split(" "));
    }

    private void assertRefused(String cause, String... arguments) {
        out.getBuffer().setLength(0);
        assertThatThrownBy(() -> run(arguments))
                .cause()
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
        assertThat(out.toString()).isEmpty();
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("record.txt"), text).toString();
    }

    private List<String> run(String... arguments) {
        CommandLine command = new CommandLine(new ReversiCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err));
        new CommandLine.RunLast().execute(command.parseArgs(arguments));
        return out.toString().lines().toList();
    }
}
