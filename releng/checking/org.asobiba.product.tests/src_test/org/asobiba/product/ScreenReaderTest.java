package org.asobiba.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the built product through AT-SPI, the interface that Linux screen readers use. releng/check-orca runs a real one. */
@EnabledOnOs(OS.LINUX)
class ScreenReaderTest {
    private static final List<String> TILES =
            List.of("Memory Duel", "Memory Party", "Memory Solo", "Akeome", "Real-time Reversi", "Classic Reversi");

    private static List<String> heard = List.of();

    @BeforeAll
    static void readEveryBoard(@TempDir Path folder) throws IOException {
        Product product = Product.withHome(folder.resolve("home"));
        Path script = Checkout.ROOT.resolve(
                "releng/checking/org.asobiba.product.tests/src_test/org/asobiba/product/read-boards.py");
        // Debian's own Python is the one that has pyatspi.
        List<String> command = new ArrayList<>(List.of("dbus-run-session", "/usr/bin/python3", script.toString()));
        command.add(product.installation().resolve("asobiba").toString());
        command.addAll(TILES);
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder reader =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        reader.environment().keySet().removeIf(name -> name.matches("LC_.*|LANGUAGE|NO_AT_BRIDGE|AT_SPI_.*"));
        reader.environment().putAll(product.environment());

        assertThat(reader.start().onExit().join().exitValue())
                .as(Files.readString(err, UTF_8))
                .isZero();
        heard = Files.readAllLines(out, UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"Memory Duel, 5, 8", "Memory Party, 4, 5", "Memory Solo, 4, 4"})
    void aFaceDownCardTellsItsPlaceAndNeverItsFace(String tile, int rows, int columns) {
        assertThat(of(tile, "cell"))
                .isEqualTo(IntStream.range(0, rows * columns)
                        .mapToObj(cell ->
                                "row %d, column %d, face down".formatted(cell / columns + 1, cell % columns + 1))
                        .toList());
    }

    @Test
    void everyCellOfTheWellHasItsPlace() {
        assertThat(of("Akeome", "cell")).hasSize(80).doesNotHaveDuplicates().allMatch(name -> name.startsWith("row "));
    }

    @Test
    void aSquareTellsItsNameAndState() {
        assertThat(of("Classic Reversi", "cell")).hasSize(64).contains("d3, empty, legal move", "a1, empty");
        assertThat(of("Real-time Reversi", "cell")).hasSize(64).contains("a1, empty");
    }

    @Test
    void everyBoardHasCellsOnScreenAStatusAndAPauseThatHidesThem() {
        for (String tile : TILES) {
            assertThat(Integer.parseInt(of(tile, "size").get(0))).as(tile).isBetween(30, 300);
            assertThat(of(tile, "label")).as(tile).isNotEmpty();
            assertThat(of(tile, "heard")).as(tile).singleElement().asString().contains("Paused", "Space: Resume");
        }
    }

    @Test
    void aCardThatIsTurnedAfterTheCursorHasMovedIsSpokenAtTheFocus() {
        assertThat(of("Memory Solo", "turned"))
                .singleElement()
                .asString()
                .matches(".*: row 1, column 2, (?!face down).+\\. Pick a second card\\.");
    }

    @Test
    void everyFieldInPreferencesHasASpokenName() {
        assertThat(of("Preferences", "field"))
                .containsExactlyInAnyOrder(
                        "Language", "Text size", "Theme", "Reduce motion", "Mute", "Volume, 0% to 100%");
    }

    private static List<String> of(String tile, String kind) {
        String start = tile + "\t" + kind + "\t";
        return heard.stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .toList();
    }
}
