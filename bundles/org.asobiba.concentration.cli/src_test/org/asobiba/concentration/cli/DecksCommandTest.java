package org.asobiba.concentration.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class DecksCommandTest {
    private final Properties before = (Properties) System.getProperties().clone();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    private String list = "";

    @BeforeEach
    void useAnEmptyDataFolder() throws IOException {
        System.setProperty("asobiba.home", folder.resolve("home").toString());
        list = Files.writeString(folder.resolve("Pets.csv"), "cat,猫[ねこ],Purrs\ndog,\ncow,うし\n")
                .toString();
    }

    @AfterEach
    void restoreTheDataFolder() {
        System.setProperties(before);
    }

    @Test
    void aListIsImportedExportedRemovedAndImportedAgain() {
        assertThat(run("import", list)).endsWith("Imported “Pets”. Pairs: 2");
        assertThat(err.toString()).startsWith("Row 2 (“dog”) was passed over.");
        run("export", "Pets", folder.toString());
        run("remove", "Pets");
        assertThat(run("list")).isEmpty();
        run("import", folder.resolve("Pets.asobiba-deck").toString(), "--name", "Farm");
        assertThat(run("show", "Farm")).containsExactly("cat\t猫\tPurrs\t\tねこ", "cow\tうし");
    }

    @Test
    void neitherADeckNorAnotherFileIsOverwritten() {
        run("import", list);
        run("import", list);
        assertThatThrownBy(() -> run("import", list, "--name", "Pets")).hasMessageContaining("already a deck");
        assertThatThrownBy(() -> run("export", "Pets", list)).hasMessageContaining("not an exported deck");
        assertThat(run("list")).containsExactly("Pets\t2", "Pets 2\t2");
    }

    @Test
    void aBuiltInDeckIsShownByItsKeyAndAnUnknownNameIsRefused() {
        assertThat(run("show", "dots-number")).startsWith("[dots/1]\t1");
        assertThatThrownBy(() -> run("remove", "dots-number")).hasMessageContaining("built in");
        assertThatThrownBy(() -> run("show", "Zoo")).hasMessageContaining("no deck called “Zoo”");
    }

    private List<String> run(String... arguments) {
        StringWriter out = new StringWriter();
        CommandLine command =
                new CommandLine(new DecksCommand()).setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        ((Runnable) command.parseArgs(arguments).subcommand().commandSpec().userObject()).run();
        return out.toString().lines().toList();
    }
}
