package org.asobiba.reversi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class PuzzlesCommandTest {
    @Test
    void itPrintsObfLinesWithTheWinningMoveFirst() {
        assertThat(run())
                .hasSize(360)
                .allMatch(line -> line.matches("[XO-]{64} [XO]; [A-H][1-8]:\\+[1-9]\\d?;( [A-H][1-8]:(\\+0|-\\d+);)+"));
    }

    @Test
    void solveReadsThemAndAgrees(@TempDir Path folder) throws IOException {
        List<String> lines = run("--grade", "2", "--idea", "Corner");
        Path file = Files.write(folder.resolve("puzzles.obf"), lines);

        assertThat(print(new SolveCommand(), file.toString()))
                .isNotEmpty()
                .allMatch(line -> line.matches("[ah][18] .*"))
                .isEqualTo(lines.stream()
                        .map(line -> line.split("; ")[1].replace(':', ' ').toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void todayIsOneOfThem() {
        assertThat(run("--today")).hasSize(1).isSubsetOf(run());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"--grade 7|from 1 to 6", "--idea luck|corner, wait", "--today --grade 1|takes no --grade"})
    void aBadChoiceIsToldWhatIsAllowed(String arguments, String told) {
        assertThatThrownBy(() -> run(arguments.split(" ")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(told);
    }

    private static List<String> run(String... arguments) {
        return print(new PuzzlesCommand(), arguments);
    }

    private static List<String> print(Runnable command, String... arguments) {
        StringWriter out = new StringWriter();
        new CommandLine(command)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(new StringWriter()))
                .parseArgs(arguments);
        command.run();
        return out.toString().lines().toList();
    }
}
