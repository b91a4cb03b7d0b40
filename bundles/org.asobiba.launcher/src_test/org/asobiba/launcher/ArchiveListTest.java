package org.asobiba.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchiveListTest {
    private static final List<String> CLASSES = List.of("java/util/function/Predicate", "org/example/Absent");

    @Test
    void anOlderJavaIsGivenEachLambda() throws IOException {
        assertThat(new ArchiveList(false).lines(CLASSES))
                .startsWith("java/util/function/Predicate")
                .noneMatch(line -> line.contains("Absent"))
                .anyMatch(line -> line.startsWith("@lambda-proxy java/util/function/Predicate test ()")
                        && line.endsWith(" (Ljava/lang/Object;)Z REF_invokeStatic java/util/Objects isNull"
                                + " (Ljava/lang/Object;)Z (Ljava/lang/Object;)Z"));
    }

    @Test
    void aJavaThatLinksAheadIsGivenEachReference() throws IOException {
        assertThat(new ArchiveList(true).lines(CLASSES))
                .hasSize(2)
                .last()
                .asString()
                .matches("@cp java/util/function/Predicate( \\d+)+");
    }

    @Test
    void theRecordedClassesIncludeTheLauncherAndHome() throws IOException {
        assertThat(ArchiveList.recordedClasses())
                .contains("org/asobiba/launcher/Launcher", "org/asobiba/app/home/HomePart");
    }
}
