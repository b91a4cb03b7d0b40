package org.asobiba.product;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The fewest kills that reach every area. {@code releng/kill-test} makes more. */
@EnabledOnOs(OS.LINUX)
class KillTest {
    @Test
    void noKillCostsAnythingThatWasSaved() throws IOException, InterruptedException {
        System.out.print(Tools.run(
                Checkout.ROOT,
                "releng/kill-test",
                "7",
                "--product",
                Product.built().toString()));
    }
}
