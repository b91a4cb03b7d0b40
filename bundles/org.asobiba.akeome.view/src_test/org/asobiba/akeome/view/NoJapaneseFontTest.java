package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A process reads its fonts once, so this starts one of its own. */
@EnabledOnOs(OS.LINUX)
@org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
class NoJapaneseFontTest {
    @Test
    void theBallsAreWrittenInLatinLetters(@TempDir Path folder) throws IOException {
        Path fonts = folder.resolve("fonts.conf");
        try (InputStream resource = getClass().getResourceAsStream("no-japanese-fonts.conf")) {
            Files.copy(resource, fonts);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder probe =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), FontProbe.class.getName());
        probe.environment().put("FONTCONFIG_FILE", fonts.toString());

        try (InputStream output = probe.redirectErrorStream(true).start().getInputStream()) {
            assertThat(new String(output.readAllBytes(), StandardCharsets.UTF_8).lines())
                    .contains("A KE O ME, KIN GA SHIN NEN");
        }
    }
}
