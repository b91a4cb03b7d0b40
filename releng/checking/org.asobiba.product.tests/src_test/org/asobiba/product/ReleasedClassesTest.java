package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Runs japicmp against a jar of the packages that release 64842f1 exported. That jar must never be made again. */
class ReleasedClassesTest {
    private static final String RELEASED = Checkout.ROOT
            .resolve("releng/checking/org.asobiba.product.tests/api-64842f1.jar")
            .toString();
    private static final String CURRENT =
            Checkout.filesUnder(Checkout.ROOT.resolve("releng/org.asobiba.product/target/repository/plugins")).stream()
                    .filter(jar -> jar.getFileName().toString().matches("org\\.asobiba\\.(core|ui|cli|testkit)_.*"))
                    .map(Path::toString)
                    .collect(Collectors.joining(";"));
    /** Games call these and never implement them, so they may gain methods. */
    private static final String NEVER_IMPLEMENTED =
            "org.asobiba.ui.GameSite;org.asobiba.ui.Table;org.asobiba.ui.draw.Surface";

    @Test
    void whatWasBuiltAgainstTheReleaseStillLinks() throws Exception {
        japicmp(0, RELEASED, CURRENT, "--error-on-binary-incompatibility");
    }

    /** A new abstract method would link, and then fail when it is called on an old pack. */
    @Test
    void whatWasWrittenForTheReleaseStillCompiles() throws Exception {
        japicmp(0, RELEASED, CURRENT, "--error-on-source-incompatibility", "--exclude", NEVER_IMPLEMENTED);
    }

    @Test
    void goingBackToTheReleaseWouldBeCaught() throws Exception {
        assertThat(japicmp(
                        1,
                        CURRENT,
                        RELEASED,
                        "--error-on-binary-incompatibility",
                        "--include",
                        "org.asobiba.core.Game"))
                .contains("REMOVED METHOD", "hasScore");
    }

    private static String japicmp(int exitCode, String older, String newer, String... options)
            throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), "japicmp.JApiCmp"));
        // The missing classes are SWT's and JUnit's, which are the same on both sides.
        command.addAll(List.of("--old", older, "--new", newer, "--only-incompatible", "--ignore-missing-classes"));
        command.addAll(List.of(options));
        return Tools.run(Checkout.ROOT, Map.of(), exitCode, command.toArray(String[]::new));
    }
}
