package org.asobiba.product;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The fixture is the game template of release 64842f1, built against that release. It must never be built again. */
@EnabledOnOs(OS.LINUX)
class ReleasedPackTest {
    private static final Path PACK = Checkout.ROOT.resolve(
            "releng/org.asobiba.product.tests/src_test/org/asobiba/product/lights-out-64842f1.zip");

    @Test
    void itStillInstallsAndPlaysInTheWindow(@TempDir Path folder) throws Exception {
        assumeTrue(System.getenv("DISPLAY") != null, "needs a display");
        GameTemplateTest.installPlayAndUninstall(
                Files.copy(PACK, folder.resolve("lights-out.zip")), folder.resolve("home"));
    }
}
