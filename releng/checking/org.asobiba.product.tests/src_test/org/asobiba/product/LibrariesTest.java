package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
    static void readBoth(@TempDir Path home) throws IOException {
        patterns = Checkout.read(LIST)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t")[2])
                .filter(pattern -> !NOT_A_JAR.equals(pattern))
                .toList();
        for (Path jar :
                Checkout.filesUnder(Product.withHome(home).installation().resolve("plugins"))) {
            String bundle = jar.getFileName().toString().replaceFirst("_\\d+\\.\\d.*", "");
            SHIPPED.addAll(bundle.startsWith("org.asobiba.") ? jarsInside(jar) : List.of(bundle));
        }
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

    private static List<String> jarsInside(Path bundle) throws IOException {
        try (ZipFile zip = new ZipFile(bundle.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".jar"))
                    .map(name -> name.replaceAll(".*/|\\.jar$", ""))
                    .toList();
        }
    }
}
