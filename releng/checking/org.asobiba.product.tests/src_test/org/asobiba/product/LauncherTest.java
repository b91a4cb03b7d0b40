package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static Path home;
    private static Product product;
    private static String games;

    @TempDir
    Path folder;

    @BeforeAll
    static void runOnce(@TempDir Path shared) {
        home = shared.resolve("home");
        product = Product.withHome(home).with("DISPLAY", "");
        games = product.run("games").succeeded().out();
    }

    @Test
    void aCommandLoadsNeitherSwtNorTheWorkbenchAndLogsNothing() {
        // Without the archive, all of which Java 25 would load.
        assertThat(classesLoadedBy(product, "-clean", "simulate", "akeome", "--players", "greedy", "--games", "1"))
                .anyMatch(line -> line.contains(" org.asobiba.cli."))
                .noneMatch(line -> line.matches(".* org\\.eclipse\\.(swt|jface|e4|emf)\\..*"));
        assertThat(home.resolve("asobiba.log")).doesNotExist();
    }

    @Test
    void aHeadStartIsUsedUntilTheProductChangesAndIsThenPassedOverInSilence() throws IOException {
        Product copy = Product.withHome(folder.resolve("home")).copiedTo(folder.resolve("copy"));
        assertThat(copy.run("-prepare").succeeded().out()).isEmpty();

        assertThat(classesLoadedBy(copy, "games"))
                .filteredOn(line -> line.matches(".* (org.eclipse.osgi.launch.Equinox|org.asobiba.core.Game) .*"))
                .hasSize(2)
                .allMatch(line -> line.contains("shared objects file"));

        for (Path jar : Checkout.filesUnder(copy.installation().resolve("plugins"))) {
            Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        }
        assertThat(copy.run("games").succeeded().out()).isEqualTo(games);
    }

    private List<String> classesLoadedBy(Product subject, String... arguments) {
        Path classes = folder.resolve("classes.txt");
        subject.with("ASOBIBA_JAVA_OPTS", "-Xlog:class+load:file=" + classes)
                .run(arguments)
                .succeeded();
        return Checkout.read(classes).lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-data", "-vmargs"})
    void equinoxDoesNotTakeAnArgumentForItself(String flag) {
        assertThat(product.run("games", flag, "x").refusal()).contains(flag);
    }

    @Test
    void cleanRebuildsTheCache() throws IOException {
        Path litter = Files.createFile(home.resolve("cache/equinox-1/litter"));

        assertThat(product.run("-clean", "games").succeeded().out()).isEqualTo(games);
        assertThat(litter).doesNotExist();
    }

    @Test
    void japaneseAndSpacesWorkEverywhereInTheCLocale() throws IOException {
        Path place = folder.resolve("遊び 場");
        Product moved = Product.withHome(place.resolve("私の データ"))
                .copiedTo(place.resolve("製品 一式"))
                .with("LANG", "C");
        List<Path> installed = Checkout.filesUnder(moved.installation());

        assertThat(moved.run("options", "神経 衰弱").refusal()).contains("神経 衰弱");
        assertThat(moved.run("games").succeeded().out()).isEqualTo(games);
        assertThat(place.resolve("私の データ/cache")).isNotEmptyDirectory();
        assertThat(Checkout.filesUnder(moved.installation()))
                .as("the installation is only read")
                .isEqualTo(installed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", ":"})
    void anInstallationPathThatWouldBeMisreadIsExplained(String character) throws IOException {
        assertFailureIsShown(
                product.copiedTo(folder.resolve("games " + character)), "move it to a path without " + character);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "11.0.2", "16"})
    void tooOldAJavaIsNamed(String version) throws IOException {
        writeProgram(folder.resolve("old/bin/java"), "echo 'openjdk version \"" + version + "\" 2024-01-16' >&2");

        assertFailureIsShown(product.with("JAVA_HOME", folder.resolve("old").toString()), "is version " + version);
    }

    @Test
    void aJavaThatIsOnlyAStubCountsAsNone() throws IOException {
        writeProgram(folder.resolve("stub/bin/java"), "echo 'Unable to locate a Java Runtime.' >&2; exit 1");

        assertFailureIsShown(
                product.with("JAVA_HOME", folder.resolve("stub").toString()), "Java 17 or later is needed.");
    }

    @Test
    void aDeadDisplayIsExplained() throws IOException {
        assertFailureIsShown(
                product.with("DISPLAY", ":dead").with("GDK_BACKEND", "x11"), "the display does not answer");
    }

    /** Starts as a double click does, on a desktop whose dialog program writes down what it is to show. */
    private void assertFailureIsShown(Product subject, String cause) throws IOException {
        Path shown = folder.resolve("shown");
        Path dialog = folder.resolve("desktop/zenity");
        writeProgram(dialog, "echo \"$@\" >'%1$s.tmp' && mv '%1$s.tmp' '%1$s'".formatted(shown));
        // A desktop sends errors to a log file. With a pipe there would be no dialog.
        Path desktop = dialog.getParent();
        writeProgram(
                desktop.resolve("asobiba"),
                "'%s' 2>'%s'".formatted(subject.installation().resolve("asobiba"), folder.resolve("log")));

        Outcome outcome = new Product(desktop, folder, subject.environment())
                .with("PATH", desktop + ":" + System.getenv("PATH"))
                .run();

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(Files.readString(folder.resolve("log")))
                .hasLineCount(1)
                .startsWith("asobiba: ")
                .contains(cause);
        for (int tenths = 0; tenths < 600 && Files.notExists(shown); tenths++) {
            LockSupport.parkNanos(100_000_000);
        }
        assertThat(shown).content().contains("Asobiba cannot start", cause);
    }

    private static void writeProgram(Path file, String script) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + script + "\n");
        file.toFile().setExecutable(true);
    }

    @Test
    void aJapaneseLocaleGivesJapaneseEvenIfItIsNotInstalled() {
        assertThat(product.with("LANG", "ja_JP.UTF-8").run("--help").succeeded().out())
                .contains("ゲーム");
    }

    @Test
    void aRelativePathStartsAtTheCallersDirectory() throws IOException {
        Product relative =
                product.in(Files.createDirectory(folder.resolve("here"))).with("ASOBIBA_HOME", "data");

        relative.run("games").succeeded();

        assertThat(folder.resolve("here/data/cache")).isNotEmptyDirectory();
    }

    @Test
    void aLinkToTheScriptWorksAndTheDataFolderFollowsTheConvention() throws IOException {
        Files.createSymbolicLink(
                folder.resolve("asobiba"), product.installation().resolve("asobiba"));
        Product linked = new Product(folder, folder, product.environment())
                .with("ASOBIBA_HOME", "")
                .with("XDG_DATA_HOME", "")
                .with("HOME", folder.toString());

        assertThat(linked.run("games").succeeded().out()).isEqualTo(games);
        assertThat(folder.resolve(".local/share/asobiba/cache")).isNotEmptyDirectory();
        Files.delete(folder.resolve("asobiba"));
    }

    @Test
    void aCacheThatCannotBeWrittenIsReplacedByATemporaryOne() throws IOException {
        // A file in the way stops root too, which permissions would not.
        Path blocked = Files.createDirectory(folder.resolve("blocked"));
        Files.createFile(blocked.resolve("cache"));
        Path temporary = Files.createDirectory(folder.resolve("tmp"));

        Outcome outcome = Product.withHome(blocked)
                .with("ASOBIBA_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary)
                .run("games");

        assertThat(outcome.succeeded().out()).isEqualTo(games);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void severalCommandsRunAtOnce() {
        List<Product.Running> commands =
                Stream.generate(() -> product.start("games")).limit(3).toList();

        assertThat(commands.stream().map(command -> command.finish(""))).containsOnly(new Outcome(0, games, ""));
    }
}
