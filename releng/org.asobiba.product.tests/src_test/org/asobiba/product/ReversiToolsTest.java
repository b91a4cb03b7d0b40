package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReversiToolsTest {
    @Test
    void theProductPlaysThroughGtpOnItsStandardStreams(@TempDir Path folder) {
        try (Product.Running gtp =
                Product.withHome(folder.resolve("home")).start("reversi", "gtp", "--time-ms", "20")) {
            Outcome outcome =
                    gtp.finish("name\nplay black f5\ngenmove white\nquit\n").succeeded();

            assertThat(outcome.out()).matches("= Asobiba\n\n= \n\n= (f4|d6|f6)\n\n= \n\n");
        }
    }

    /** If this fails, the shipped weights no longer come from the trainer: train them again, then change the sum. */
    @Test
    void aShortRunOfTheTrainerGivesTheWeightsThatItAlwaysHas(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path weights = folder.resolve("weights.bin");
        Path log = folder.resolve("log.txt");
        String train = Checkout.ROOT.resolve("releng/reversi-trainer/train").toString();

        int exitCode = new ProcessBuilder(train, weights.toString(), "3000")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();

        assertThat(exitCode).as(Checkout.read(log)).isZero();
        CRC32 sum = new CRC32();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(weights))) {
            sum.update(in.readAllBytes());
        }
        assertThat(sum.getValue()).isEqualTo(0xDFC32E67L);
    }
}
