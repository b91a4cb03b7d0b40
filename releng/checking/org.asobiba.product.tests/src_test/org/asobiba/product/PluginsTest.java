package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @TempDir
    Path folder;

    @Test
    void aPluginStaysOffInLaterProcessesAndThroughClean() {
        Product product = Product.withHome(folder.resolve("home"));

        product.run("plugins", "disable", "akeome").succeeded();

        assertThat(product.run("games").succeeded().out())
                .contains("memory-duel")
                .doesNotContain("akeome");
        assertThat(product.run("-clean", "options", "akeome").refusal()).contains("asobiba plugins enable akeome");
    }

    @Test
    void anUpgradeThatLacksAFeatureWorksAndKeepsTheChoices() throws IOException {
        Product full = Product.withHome(folder.resolve("home"));
        full.run("plugins", "disable", "reversi").succeeded();
        Product smaller = full.copiedTo(folder.resolve("smaller"));
        remove("org.asobiba.akeome.", smaller.installation());

        assertThat(smaller.run("plugins", "list").succeeded().lines())
                .map(line -> line.replaceFirst("(\\S+) +(\\S+).*", "$1 $2"))
                .containsExactly("concentration enabled", "reversi disabled");
        assertThat(smaller.run("reversi", "perft", "1").refusal()).contains("switched off");
        assertThat(folder.resolve("home/asobiba.log")).doesNotExist();
    }

    /** Leaves the installation as the build would lay it out without the bundles of one feature. */
    private static void remove(String prefix, Path installation) throws IOException {
        for (Path jar : Checkout.filesUnder(installation.resolve("plugins"))) {
            if (jar.getFileName().toString().startsWith(prefix)) {
                Files.delete(jar);
            }
        }
        Path settings = installation.resolve("configuration/config.ini");
        Files.writeString(settings, Files.readString(settings).replaceAll("[^,=]*" + prefix + "[^,]*\\.jar[^,]*,", ""));
    }
}
