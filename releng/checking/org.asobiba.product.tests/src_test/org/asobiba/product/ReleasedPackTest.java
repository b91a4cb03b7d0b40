package org.asobiba.product;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The pack is the game template of release 64842f1, built against that release, and the save and the figures are what
 * that release gave with it. None of them must ever be made again.
 */
@EnabledOnOs(OS.LINUX)
class ReleasedPackTest {
    private static final Path FIXTURES =
            Checkout.ROOT.resolve("releng/checking/org.asobiba.product.tests/src_test/org/asobiba/product");
    private static final String GAME = "lights-out";

    private Path pack;
    private Path home;
    private Product product;

    @BeforeEach
    void copyPack(@TempDir Path folder) throws IOException {
        pack = Files.copy(FIXTURES.resolve("lights-out-64842f1.zip"), folder.resolve("lights-out.zip"));
        home = folder.resolve("home");
        product = Product.withHome(home);
    }

    @Test
    void itStillInstallsPlaysAndUninstalls() throws Exception {
        assumeTrue(System.getenv("DISPLAY") != null, "needs a display");
        assertThat(install().succeeded().out())
                .contains("Lights Out 1.0.0, from Example Games", "full rights", "is installed");
        Files.delete(pack);

        assertThat(product.run("simulate", GAME, "--players", "random", "--level", "easy", "--games", "5")
                        .succeeded()
                        .lines())
                .containsExactly(
                        "{\"games\":5,\"stopped\":0,\"draws\":0,\"meanTicks\":5466.0,\"wins\":[5],\"meanScore\":[546.6]}");
        String replayed = product.run(
                        "replay", FIXTURES.resolve("lights-out-64842f1.asobiba").toString())
                .succeeded()
                .out();
        assertThat(JsonParser.parseString(replayed)).isEqualTo(JsonParser.parseString("""
                {"game":"lights-out","level":"easy","result":"won","winner":1,"scores":[47],"moves":47,"ticks":470}"""));
        try (Product.Running window = product.start("play", GAME, "--level", "easy", "--seed", "1")) {
            new LanternSolver(
                            window.process().toHandle(),
                            home.resolve("people/00000001/games").resolve(GAME))
                    .solve();
        }
        assertThat(home.resolve("asobiba.log")).doesNotExist();

        product.run("plugins", "uninstall", GAME).succeeded();
        assertThat(product.run("games").succeeded().out()).contains("akeome").doesNotContain(GAME);
    }

    @Test
    void withAViewThatMatchesNoGameItIsReportedByName() throws IOException {
        spoil("view", "LightsOutView.class", GAME, "lights-off");
        String report = "Lights Out has a view for “lights-off”, which is none of its games (lights-out).";

        Outcome installing = install();
        assertThat(installing.exitCode()).isEqualTo(2);
        assertThat(installing.err()).contains(report);
        assertThat(product.run("plugins", "list").succeeded().out())
                .containsPattern("lights-out +failed")
                .contains(report);
        assertThat(product.run("play", GAME).refusal()).contains(report);
    }

    @Test
    void withoutALabelItIsReportedByNameAndStillRuns() throws IOException {
        spoil("preferences", "messages.properties", "option.size=", "option.sise=");
        String report = "Lights Out lacks the label “option.size”.";

        Outcome installing = install();
        assertThat(installing.exitCode()).isZero();
        assertThat(installing.err()).contains(report);
        assertThat(product.run("plugins", "list").succeeded().out())
                .containsPattern("lights-out +enabled")
                .contains(report);
    }

    private Outcome install() {
        return product.run("plugins", "install", pack.toString());
    }

    /** Replaces text in a file of one of the pack's bundles. In a class file it must keep its length. */
    private void spoil(String bundle, String fileName, String right, String wrong) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(pack);
                FileSystem jar = FileSystems.newFileSystem(
                        zip.getPath("plugins/org.example.lightsout." + bundle + "_1.0.0.202612251403.jar"))) {
            Path file = jar.getPath("org/example/lightsout", bundle, fileName);
            Files.writeString(file, Files.readString(file, ISO_8859_1).replace(right, wrong), ISO_8859_1);
        }
    }
}
