package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs programs other than the product. */
final class Tools {
    private Tools() {}

    /** Checks that the command exits 0, and gives all that it printed. */
    static String run(Path folder, String... command) throws IOException, InterruptedException {
        return run(folder, Map.of(), 0, command);
    }

    /** The same, with more environment variables and the exit code to expect. */
    static String run(Path folder, Map<String, String> variables, int exitCode, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // The Maven that runs these tests must not lend its project to one that they start.
        builder.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s:%n%s", List.of(command), output).isEqualTo(exitCode);
        return output;
    }

    /** Sends real input, or asks about windows. The arguments are split at spaces. */
    static String xdotool(String arguments) throws IOException, InterruptedException {
        return run(Checkout.ROOT, ("timeout 120 xdotool " + arguments).split(" "));
    }
}
