package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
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
        assertThat(classesLoadedBy(product, "simulate", "akeome", "--players", "greedy", "--games", "1"))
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

    @Test
    void anInstallationPathThatEquinoxWouldMisreadIsExplained() throws IOException {
        Outcome outcome = product.copiedTo(folder.resolve("games #1")).run("games");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("games #1", "move it to a path without #");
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
