package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EclipseProjectsTest {
    private static final String REMEDY = "%s: run releng/eclipse/write-projects";

    private final List<Path> bundles = Checkout.modules("bundles", "META-INF/MANIFEST.MF");

    @Test
    void everyBundleAndFeatureIsAProject() {
        Stream.concat(bundles.stream(), Checkout.modules("features", "feature.xml").stream())
                .forEach(module -> assertThat(module.resolve(".project"))
                        .as(REMEDY, module)
                        .content()
                        .contains("<name>" + module.getFileName() + "</name>"));
    }

    @Test
    void everyBundlesTestsAreOnItsClassPath() {
        for (Path bundle : bundles) {
            assertThat(Checkout.read(bundle.resolve(".classpath")).contains("src_test"))
                    .as(REMEDY, bundle)
                    .isEqualTo(Files.exists(bundle.resolve("src_test")));
        }
    }
}
