package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Does what the guide tells a game's author to do. */
@EnabledOnOs(OS.LINUX)
class GameTemplateTest {
    private static final Path TEMPLATE = Checkout.ROOT.resolve("releng/game-template");
    private static final String GAME = "lights-out";

    @TempDir
    Path folder;

    @Test
    void itNeedsUnderThreeHundredLinesOfJava() {
        long lines = Checkout.filesUnder(TEMPLATE).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .mapToLong(file -> Checkout.read(file).lines().count())
                .sum();
        assertThat(lines).isBetween(1L, 299L);
    }

    @Test
    void itBuildsOutsideTheTreeAndItsPackInstallsPlaysAndUninstalls() throws Exception {
        assumeTrue(System.getenv("DISPLAY") != null, "needs a display");
        installPlayAndUninstall(build(), folder.resolve("home"));
    }

    static void installPlayAndUninstall(Path pack, Path home) throws Exception {
        Product product = Product.withHome(home);

        assertThat(product.run("plugins", "install", pack.toString())
                        .succeeded()
                        .out())
                .contains("Lights Out 1.0.0, from Example Games", "full rights", "is installed");
        Files.delete(pack);

        JsonObject summary = JsonParser.parseString(
                        product.run("simulate", GAME, "--players", "random", "--level", "easy", "--games", "5")
                                .succeeded()
                                .out())
                .getAsJsonObject();
        assertThat(summary.getAsJsonArray("wins").get(0).getAsInt()).isEqualTo(5);

        try (Product.Running window = product.start("play", GAME, "--level", "easy", "--seed", "1")) {
            new LanternSolver(
                            window.process(),
                            home.resolve("people/00000001/games").resolve(GAME))
                    .solve();
        }
        assertThat(home.resolve("asobiba.log")).doesNotExist();

        product.run("plugins", "uninstall", GAME).succeeded();
        assertThat(product.run("games").succeeded().out()).contains("akeome").doesNotContain(GAME);
    }

    private Path build() throws IOException, InterruptedException {
        Path repository = Path.of(System.getProperty(
                "asobiba.repository",
                Checkout.ROOT
                        .resolve("releng/org.asobiba.product/target/repository")
                        .toString()));
        assumeTrue(
                System.getProperty("asobiba.product") == null || Files.exists(repository), "needs the p2 repository");
        Path copy = folder.resolve("my game");
        for (Path file : Checkout.filesUnder(TEMPLATE)) {
            Path target = copy.resolve(TEMPLATE.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target);
        }
        String output = Tools.run(
                copy,
                Checkout.ROOT.resolve("releng/mvn").toString(),
                "-B",
                "-ntp",
                "verify",
                "-Dasobiba.repository=" + repository.toUri());
        // The template hides nothing and has no old saves yet, which the contract reports as two skips.
        assertThat(output).containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 2.*LightsOutTest");
        return copy.resolve("pack/target/lights-out.zip");
    }
}
