package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code releng/play} builds again exactly when this checksum changes. */
@DisabledOnOs(OS.WINDOWS)
class SourcesChecksumTest {
    private static final String BUNDLE = "bundles/org.asobiba.concentration.pictures/";

    @TempDir
    Path clone;

    @Test
    void whatTheBuildWritesDoesNotCountButEverySourceDoes() throws Exception {
        for (String file : List.of(
                "pom.xml",
                ".mvn/a",
                "target-platform/a",
                "features/a",
                "releng/building/compiler.prefs",
                "releng/org.asobiba.product/a",
                BUNDLE + "src/A.java")) {
            write(file);
        }
        String fresh = checksum();
        for (String built : List.of(
                "lib/imageio.jar",
                "target/a.jar",
                ".polyglot.META-INF",
                ".META-INF_MANIFEST.MF",
                ".tycho-consumer-pom.xml")) {
            write(BUNDLE + built);
            assertThat(checksum()).as(built).isEqualTo(fresh);
        }
        Files.delete(clone.resolve(BUNDLE + "src/A.java"));
        assertThat(checksum()).isNotEqualTo(fresh);
        write(BUNDLE + "src/A.java");
        write(BUNDLE + "src/lib/B.java");
        assertThat(checksum()).as("a package that is called lib").isNotEqualTo(fresh);
    }

    private void write(String name) throws IOException {
        Files.createDirectories(clone.resolve(name).getParent());
        Files.writeString(clone.resolve(name), name);
    }

    private String checksum() throws Exception {
        return Tools.run(
                clone,
                "sh",
                "-c",
                "root=$PWD; . \"$0\"; sources_checksum",
                Checkout.ROOT.resolve("releng/building/common.sh").toString());
    }
}
