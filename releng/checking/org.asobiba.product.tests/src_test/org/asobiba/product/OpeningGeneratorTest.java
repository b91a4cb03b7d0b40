package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The build does not compile the generator, so this notices when a change to the engine breaks it. */
class OpeningGeneratorTest {
    @Test
    void itWritesAsManyLinesOfEightMovesAsWereAskedFor(@TempDir Path folder) throws IOException, InterruptedException {
        Path list = folder.resolve("balanced.txt");
        Path log = folder.resolve("log.txt");
        String generate =
                Checkout.ROOT.resolve("releng/reversi-openings/generate").toString();

        int exitCode = new ProcessBuilder(generate, list.toString(), "2", "7")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();

        assertThat(exitCode).as(Checkout.read(log)).isZero();
        assertThat(Checkout.read(list)).matches("#.* seed 7\\.\n(f5([a-h][1-8]){7}\n){2}");
    }
}
