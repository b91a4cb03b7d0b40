package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Does what a game's author does, with the SDK's zip alone, in a folder outside the checkout. The zip is made from the
 * last build, unless the property {@code asobiba.sdk} names one.
 */
@EnabledOnOs(OS.LINUX)
class SdkTest {
    private static Path folder;

    @BeforeAll
    static void unpack(@TempDir Path scratch) throws Exception {
        String zip =
                System.getProperty("asobiba.sdk", scratch.resolve("sdk.zip").toString());
        if (System.getProperty("asobiba.sdk") == null) {
            Tools.run(scratch, Checkout.ROOT.resolve("releng/sdk/assemble").toString(), zip);
        }
        folder = Files.createDirectory(scratch.resolve("my ゲーム"));
        Tools.run(folder, "unzip", "-q", zip);
    }

    @AfterEach
    void closeWindow() {
        launches().forEach(launch -> {
            launch.destroyForcibly();
            launch.onExit().join();
        });
    }

    @Test
    void theTemplateHasUnderAHundredAndFiftyLinesOfJava() {
        long lines = Checkout.filesUnder(folder.resolve("asobiba-sdk/samples/lights-out")).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .mapToLong(file -> Checkout.read(file).lines().count())
                .sum();
        assertThat(lines).isBetween(1L, 149L);
    }

    @Test
    void itHasTheGuideAndTheJavadocAndSourcesOfThePromisedPackagesAlone() {
        Path sdk = folder.resolve("asobiba-sdk");
        assertThat(sdk.resolve("docs/writing-a-game.md")).isNotEmptyFile();
        assertThat(sdk.resolve("target-platform/asobiba.target")).isNotEmptyFile();
        assertThat(Checkout.read(sdk.resolve("javadoc/element-list")).lines())
                .contains("org.asobiba.core", "org.asobiba.ui.draw", "org.asobiba.cli", "org.asobiba.testkit")
                .doesNotContain("org.asobiba.core.platform", "org.asobiba.ui.frame");
        for (String bundle : List.of("core", "ui", "cli", "testkit")) {
            assertThat(sdk.resolve("repository/plugins"))
                    .isDirectoryContaining("glob:**/org.asobiba." + bundle + ".source_*");
        }
    }

    @ParameterizedTest
    @CsvSource({"lights-out, (?i)lights.?out|example|ライツアウト", "gomoku, (?i)gomoku|example|五目並べ|ごもくならべ|Vendor: Asobiba"})
    void aNewGameKeepsNoNameOfItsSample(String sample, String oldNames) throws Exception {
        sdk(
                0,
                "new",
                "Dice",
                "--package",
                "jp.acme.dice",
                "--provider",
                "Acme",
                "--from",
                sample,
                "--folder",
                "from/" + sample);

        Path game = folder.resolve("from/" + sample);
        List<Path> files = Checkout.filesUnder(game);
        // The API has a class called Dice, so a sample that uses it gets DiceGame.
        assertThat(files).anyMatch(file -> file.toString().matches(".*/jp/acme/dice/preferences/Dice(Game)?\\.java"));
        for (Path file : files) {
            assertThat(game.relativize(file).toString()).doesNotContainPattern(oldNames);
            if (!file.toString().endsWith(".jar")) {
                assertThat(Checkout.read(file)).as("%s", file).doesNotContainPattern(oldNames);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            new Four --package com.acme.new --provider A           ; cannot be the package
            new Four --package org.asobiba.four --provider A       ; Choose one of your own
            new 四目並べ --package a.b --provider A                ; Give one with --id
            new {Four} --package a.b --provider A                  ; cannot be a name
            new Four --package a.b --provider A --id ../four       ; cannot be an id
            new Four --package a.b --provider A --from chess       ; The samples are gomoku, lights-out
            new Four --package a.b --provider A --folder asobiba-sdk ; in use already
            build asobiba-sdk                                      ; There is no game in
            """)
    void badInputGetsOneLineAndMakesNothing(String arguments, String cause) throws Exception {
        assertThat(sdk(2, arguments.split(" "))).hasLineCount(1).contains(cause);
        assertThat(folder.resolve("four")).doesNotExist();
    }

    @Test
    void anOldMavenGetsOneLine() throws Exception {
        String version = Tools.run(folder, "sh", "-c", "mvn -B -v || true");
        assumeTrue(version.contains("Apache Maven 3.8"), "needs Maven 3.8 on the PATH");
        assertThat(Tools.run(folder.resolve("asobiba-sdk/samples/lights-out"), Map.of(), 1, "mvn", "-B", "verify")
                        .replaceAll("\\e\\[\\d*m", ""))
                .hasLineCount(1)
                .contains("needs Maven 3.9 or later", "./mvnw");
    }

    @Test
    void aNewGameIsTestedAndPlayedAndItsNextVersionGoesOnWithTheGameInProgress() throws Exception {
        assumeTrue(System.getenv("DISPLAY") != null, "needs a display");
        sdk(0, "new", "Kim's Lamps", "--package", "jp.acme.lamps", "--provider", "Acme & Sons", "--japanese", "ランプ");
        Path bundles = folder.resolve("kims-lamps/bundles");

        assertThat(sdk(0, "run", "kims-lamps")).contains("Kim’s Lamps 1.0.0, from Acme & Sons", "is installed");
        assertThat(Checkout.read(bundles.resolve(
                        "jp.acme.lamps.view/target/surefire-reports/jp.acme.lamps.view.KimsLampsTest.txt")))
                .containsPattern("Tests run: [1-9]\\d+, Failures: 0, Errors: 0");
        ProcessHandle window = launches().findFirst().orElseThrow();
        Tools.xdotool("search --sync --onlyvisible --pid " + window.pid());
        Path saves = folder.resolve("home/people/00000001/games/kims-lamps");
        LanternSolver solver = new LanternSolver(window, saves);
        sdk(0, "asobiba", "play", "kims-lamps", "--level", "easy", "--seed", "1");
        List<String> begun = solver.begin();

        Path source = bundles.resolve("jp.acme.lamps.preferences/src/jp/acme/lamps/preferences/KimsLamps.java");
        Files.writeString(
                source, Checkout.read(source).replaceFirst("}\\s*$", "public int revision() { return 2; } }"));
        assertThat(sdk(0, "run", "kims-lamps", "--skip-tests")).contains("It replaces version 1.0.0");
        // On a busy machine, the launch that tells the window may still be at it.
        launches()
                .filter(launch -> !launch.equals(window))
                .forEach(
                        launch -> launch.onExit().orTimeout(2, TimeUnit.MINUTES).join());
        solver.solve();

        List<String> finished =
                Files.readAllLines(Checkout.filesUnder(saves.resolve("recent")).get(0));
        assertThat(finished).as("saved by the new version").contains("revision 2");
        assertThat(dealAndMoves(finished)).startsWith(dealAndMoves(begun).toArray(String[]::new));
        assertThat(folder.resolve("home/asobiba.log")).doesNotExist();
    }

    private static List<String> dealAndMoves(List<String> save) {
        return save.stream().filter(line -> line.matches("(deal|move) .*")).toList();
    }

    private static String sdk(int exitCode, String... arguments) throws IOException, InterruptedException {
        return Tools.run(
                folder,
                Map.of("ASOBIBA_HOME", folder.resolve("home").toString(), "LC_ALL", "C.UTF-8"),
                exitCode,
                Stream.concat(Stream.of("asobiba-sdk/sdk"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** The launches that "sdk run" has started for this test. One of them is the window. */
    private static Stream<ProcessHandle> launches() {
        String home = "-Dasobiba.home=" + folder.resolve("home");
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(home + " "))
                .filter(process -> process.info().commandLine().orElse("").endsWith("--continue"));
    }
}
