package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReversiToolsTest {
    @Test
    void theProductPlaysThroughGtpOnItsStandardStreams(@TempDir Path folder) {
        try (Product.Running gtp =
                Product.withHome(folder.resolve("home")).start("reversi", "gtp", "--time-ms", "20")) {
            Outcome outcome = gtp.finish("name\ntime_settings 60 0 0\nplay black f5\ngenmove white\nquit\n")
                    .succeeded();

            assertThat(outcome.out()).matches("= Asobiba\n\n= \n\n= \n\n= (f4|d6|f6)\n\n= \n\n");
        }
    }

    /** If the sum changes, the shipped weights no longer come from the trainer: train them again, then change it. */
    @Test
    void aShortRunOfTheTrainerGivesTheWeightsThatItAlwaysHasThoughItIsStopped(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path weights = folder.resolve("weights.bin");
        Process first = train(weights);
        first.inputReader()
                .lines()
                .filter(line -> line.startsWith("round 2 "))
                .findFirst()
                .orElseThrow();
        List<ProcessHandle> trainers = first.descendants().toList();
        trainers.forEach(ProcessHandle::destroyForcibly);
        first.waitFor();

        Process second = train(weights);

        List<String> log = second.inputReader().lines().toList();
        assertThat(second.waitFor()).as("%s", log).isZero();
        assertThat(log).noneMatch(line -> line.startsWith("round 2 "));
        CRC32 sum = new CRC32();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(weights))) {
            sum.update(in.readAllBytes());
        }
        assertThat(sum.getValue()).isEqualTo(0xE11E9103L);
    }

    private static Process train(Path weights) throws IOException {
        String train = Checkout.ROOT.resolve("releng/reversi-trainer/train").toString();
        return new ProcessBuilder(train, weights.toString(), "1000")
                .redirectErrorStream(true)
                .start();
    }

    @Test
    void theProductAnswersNboardOnItsStandardStreams(@TempDir Path folder) {
        try (Product.Running nboard = Product.withHome(folder.resolve("home")).start("reversi", "nboard")) {
            Outcome outcome = nboard.finish("nboard 2\nset depth 2\nmove F5\nping 1\ngo\n")
                    .succeeded();

            assertThat(outcome.out()).containsPattern("(?s)pong 1\n.*=== (D6|F4|F6)/");
        }
    }
}
