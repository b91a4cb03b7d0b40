package org.asobiba.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkAreaTest {
    @TempDir
    Path folder;

    private Installation installation;
    private Path cache;
    private Path jar;
    /** Stands for whatever Equinox cached in the first run. */
    private Path cached;

    @BeforeEach
    void installAndRunOnce() throws IOException {
        installation = new Installation(folder.resolve("product"));
        cache = folder.resolve("home/cache");
        jar = install("plugins/game_1.0.0.jar", "old");
        install("configuration/config.ini", "key=value");
        try (WorkArea area = claim()) {
            cached = Files.createFile(area.configuration().resolve("cached"));
        }
    }

    @Test
    void theNextRunFindsTheCacheWarm() throws IOException {
        assertThat(nextRunIsWarm()).isTrue();
    }

    @Test
    void aJarReplacedUnderTheSameNameAndSizeEmptiesTheCache() throws IOException {
        Files.writeString(jar, "new");
        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));

        assertThat(nextRunIsWarm()).isFalse();
    }

    @Test
    void aRemovedJarEmptiesTheCache() throws IOException {
        Files.delete(jar);

        assertThat(nextRunIsWarm()).isFalse();
    }

    @Test
    void aMovedInstallationEmptiesTheCache() throws IOException {
        installation = new Installation(Files.move(installation.folder(), folder.resolve("elsewhere")));

        assertThat(nextRunIsWarm()).isFalse();
    }

    @Test
    void changedSettingsEmptyTheCache() throws IOException {
        install("configuration/config.ini", "key=another value");

        assertThat(nextRunIsWarm()).isFalse();
    }

    @Test
    void expiringLeavesARunningProcessItsFiles() throws IOException {
        try (WorkArea running = claim()) {
            WorkArea.expireAll(cache);
            claim().close();
            assertThat(running.configuration().resolve("cached")).exists();
        }
        assertThat(nextRunIsWarm()).isFalse();
    }

    @Test
    void runsAtTheSameTimeNeverShareAnAreaHoweverManyThereAre() throws IOException {
        List<WorkArea> areas = new ArrayList<>();
        for (int run = 0; run < 6; run++) {
            areas.add(claim());
        }

        assertThat(areas).extracting(WorkArea::folder).doesNotHaveDuplicates();
        assertThat(areas)
                .extracting(area -> area.folder().startsWith(cache))
                .containsExactly(true, true, true, true, false, false);
        for (WorkArea area : areas) {
            assertThat(area.configuration()).isDirectory();
            area.close();
            assertThat(Files.exists(area.folder())).isEqualTo(area.folder().startsWith(cache));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"no. #1", "100%"})
    void aPathThatEquinoxWouldMisreadIsNotUsed(String name) throws IOException {
        cache = folder.resolve(name);

        try (WorkArea area = claim()) {
            assertThat(area.folder().toString()).doesNotContain(name);
        }
    }

    @Test
    void aNewAreaStartsFromAHeadStartOnlyWhileThatFits() throws IOException {
        install("cache/head-start/configuration/cached", "resolved bundles");
        installation.startupCache().stamp().write(installation.fingerprint());
        cache = folder.resolve("new home/cache");
        assertThat(nextRunIsWarm()).isTrue();

        install("plugins/game_1.0.0.jar", "newer");
        assertThat(nextRunIsWarm()).isFalse();
    }

    private boolean nextRunIsWarm() throws IOException {
        try (WorkArea area = claim()) {
            return Files.exists(area.configuration().resolve("cached"));
        }
    }

    private WorkArea claim() throws IOException {
        return WorkArea.claim(cache, installation, installation.fingerprint(), true);
    }

    private Path install(String name, String content) throws IOException {
        Path file = installation.folder().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }
}
