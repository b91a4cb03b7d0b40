package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the list that About and the packages show to what the product really includes. */
class LibrariesTest {
    private static final Path LIST =
            Checkout.ROOT.resolve("bundles/org.asobiba.app/src/org/asobiba/app/help/libraries.tsv");
    private static final String NOT_A_JAR = "-";

    private static final List<String> SHIPPED = new ArrayList<>();
    private static List<String> patterns;

    @BeforeAll
    static void readBoth(@TempDir Path home) {
        patterns = Checkout.read(LIST)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t")[2])
                .filter(pattern -> !NOT_A_JAR.equals(pattern))
                .toList();
        Path product = Product.withHome(home).installation();
        Stream.of("plugins", "lib")
                .flatMap(folder -> Checkout.filesUnder(product.resolve(folder)).stream())
                .map(jar -> jar.getFileName().toString().replaceFirst("(_\\d+\\.\\d.*)?\\.jar", ""))
                .filter(name -> !name.startsWith("org.asobiba."))
                .forEach(SHIPPED::add);
    }

    @Test
    void everyOutsideLibraryHasARow() {
        assertThat(SHIPPED).isNotEmpty();
        assertThat(SHIPPED)
                .filteredOn(name -> patterns.stream().noneMatch(name::matches))
                .isEmpty();
    }

    @Test
    void everyRowHasALibrary() {
        assertThat(patterns)
                .filteredOn(pattern -> SHIPPED.stream().noneMatch(name -> name.matches(pattern)))
                .isEmpty();
    }
}
