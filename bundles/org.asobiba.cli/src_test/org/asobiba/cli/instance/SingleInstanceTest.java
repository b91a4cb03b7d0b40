package org.asobiba.cli.instance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SingleInstanceTest {
    private static final WindowRequest HOME = new WindowRequest.Home();
    private static final int OPENED = 7;
    private static final WindowOpener BRIEFLY = (first, later) -> OPENED;

    @TempDir
    Path folder;

    private static OptionalInt launch(Path data, WindowRequest request, WindowOpener window) {
        return new SingleInstance(data, Duration.ofMillis(100)).show(request, () -> window);
    }

    @Test
    void laterLaunchesReachTheFirstWindowInOrderEvenBeforeItListens() {
        Path data = folder.resolve("longer than any socket's path ".repeat(5) + "data");
        WindowRequest play =
                new WindowRequest.Play("race", Optional.of("long"), OptionalLong.of(0), Map.of("name", "はな😀"));
        WindowRequest file = new WindowRequest.OpenFile(folder.resolve("a b%20#.asobiba"));
        List<WindowRequest> heard = new CopyOnWriteArrayList<>();
        launch(data, HOME, (first, later) -> {
            assertThat(launch(data, play, BRIEFLY)).hasValue(0);
            later.listen(heard::add);
            assertThat(launch(data, file, BRIEFLY)).hasValue(0);
            assertThat(launch(data, HOME, BRIEFLY)).hasValue(0);
            return 0;
        });
        assertThat(heard).containsExactly(play, file, HOME);
        assertThat(launch(data, HOME, BRIEFLY)).as("once it has closed").hasValue(OPENED);
    }

    @Test
    void whatACrashLeftNeverBlocksAndIsClearedAway() throws IOException {
        Path socket = Files.createFile(
                Files.createDirectory(folder.resolve("asobiba-window-1")).resolve("socket"));
        Files.createFile(folder.resolve("window.lock"));
        Files.writeString(folder.resolve("window.address"), socket.toString());
        assertThat(launch(folder, HOME, BRIEFLY)).hasValue(OPENED);
        assertThat(folder.toFile().list()).containsExactly("window.lock");
    }

    @Test
    void aFileThatADamagedAddressNamesIsNotTouched() throws IOException {
        Path precious = Files.createFile(folder.resolve("precious"));
        Files.writeString(folder.resolve("window.address"), precious.toString());
        assertThat(launch(folder, HOME, BRIEFLY)).hasValue(OPENED);
        assertThat(precious).exists();
    }

    @Test
    void aWindowThatDoesNotAnswerIsNotJoinedByASecond() throws IOException {
        try (FileChannel held =
                FileChannel.open(Files.createFile(folder.resolve("window.lock")), StandardOpenOption.WRITE)) {
            held.lock();
            assertThat(launch(folder, HOME, BRIEFLY)).isEmpty();
        }
    }

    @Test
    void theWindowOpensEvenIfItsFolderCannotBeMade() throws IOException {
        assertThat(launch(Files.createFile(folder.resolve("file")).resolve("data"), HOME, BRIEFLY))
                .hasValue(OPENED);
    }
}
