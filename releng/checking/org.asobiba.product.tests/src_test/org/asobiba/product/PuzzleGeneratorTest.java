package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleGeneratorTest {
    /** If this fails, the shipped puzzles no longer come from their seed. */
    @Test
    void aShortRunGivesThePuzzlesThatItAlwaysHas(@TempDir Path folder) throws IOException, InterruptedException {
        Path puzzles = folder.resolve("puzzles.tsv");
        Path log = folder.resolve("log.txt");
        ProcessBuilder run = new ProcessBuilder(
                        Checkout.ROOT.resolve("releng/reversi-school/run").toString(), "puzzles", "1", "1")
                .redirectOutput(puzzles.toFile())
                .redirectError(log.toFile());
        run.environment().put("PRODUCT", Product.built().toString());

        assertThat(run.start().waitFor()).as(Checkout.read(log)).isZero();
        assertThat(Checkout.read(puzzles)).hasLineCount(2 + 18);
        assertThat(Checkout.read(puzzles).hashCode()).isEqualTo(908_647_370);
    }
}
