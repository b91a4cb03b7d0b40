package org.asobiba.app.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Real mouse and key input. SWT's own posted clicks land in the wrong place on GTK 3. */
final class Xdotool {
    private Xdotool() {}

    static void run(List<String> arguments) {
        List<String> command =
                Stream.concat(Stream.of("xdotool"), arguments.stream()).toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s", command, output)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
