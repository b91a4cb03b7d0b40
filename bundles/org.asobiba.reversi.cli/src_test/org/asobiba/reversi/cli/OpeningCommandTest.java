package org.asobiba.reversi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class OpeningCommandTest {
    private final StringWriter err = new StringWriter();

    private List<String> run(String... arguments) {
        StringWriter out = new StringWriter();
        CommandLine command = new CommandLine(new OpeningCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err));
        new CommandLine.RunLast().execute(command.parseArgs(arguments));
        return out.toString().lines().toList();
    }

    @Test
    void theNameComesFirstAndThenTheBooksMovesInTheOrientationThatWasTyped() {
        List<String> lines = run("C4", "e3", "f6e6");
        assertThat(lines.get(0)).isEqualTo("Perpendicular");
        assertThat(lines.get(1)).matches("f5\t[-+]\\d\\.\\d\tTiger");
        assertThat(run("f5d6c4d3c3").get(0)).isEqualTo("Tiger");
    }

    @Test
    void aPositionOutOfTheBookHasOnlyItsName() {
        assertThat(run("f5d6c5f4e3f6g5e6e7")).containsExactly("Rabbit");
        assertThat(err.toString()).contains("The book has no moves");
        assertThat(run("f5").get(0)).isEqualTo("No named opening");
    }

    @Test
    void anIllegalMoveIsNamed() {
        assertThatThrownBy(() -> run("f5d6a1"))
                .cause()
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a1");
    }

    @Test
    void theListGivesIdsMovesAndNames() {
        assertThat(run("--list")).contains("tiger\tf5d6c3d3c4\tTiger");
    }
}
