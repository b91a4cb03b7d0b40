package org.asobiba.product;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each act of {@code releng/measure soak} once. A test must not depend on the speed of its machine, so waits pass. */
@EnabledOnOs(OS.LINUX)
class SoakTest {
    @Test
    void randomUseLogsNoErrorAndLosesAndLeaksNothing() throws IOException, InterruptedException {
        System.out.print(Tools.run(
                Checkout.ROOT,
                "releng/measure",
                "soak",
                "0",
                "--untimed",
                "--product",
                Product.built().toString()));
    }
}
