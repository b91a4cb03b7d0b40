package org.asobiba.cli.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.storage.PersonId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SingleInstanceTest {
    private static final WindowRequest HOME = new WindowRequest.Home();
    private static final int OPENED = 7;
    private static final WindowOpener BRIEFLY = (first, later) -> OPENED;

    @TempDir
    Path folder;

    private static OptionalInt launch(Path data, WindowRequest request, WindowOpener window) {
        return new SingleInstance(data, Duration.ofSeconds(20)).show(request, () -> window);
    }

    @Test
    void laterLaunchesReachTheFirstWindowInOrderEvenBeforeItListens() {
        Path data = folder.resolve("あそびば data");
        WindowRequest play =
                new WindowRequest.Play("race", Optional.of("long"), OptionalLong.of(0), Map.of("name", "はな😀"));
        WindowRequest file = new WindowRequest.OpenFile(folder.resolve("a long name ".repeat(15) + "a b%20#.asobiba"));
        WindowRequest resume = new WindowRequest.Continue("race", Optional.of(PersonId.FIRST));
        List<WindowRequest> heard = new CopyOnWriteArrayList<>();
        launch(data, HOME, (first, later) -> {
            assertThat(launch(data, play, BRIEFLY)).hasValue(0);
            later.listen(heard::add);
            assertThat(launch(data, file, BRIEFLY)).hasValue(0);
            assertThat(launch(data, resume, BRIEFLY)).hasValue(0);
            assertThat(launch(data, HOME, BRIEFLY)).hasValue(0);
            return 0;
        });
        assertThat(heard).containsExactly(play, file, resume, HOME);
        assertThat(launch(data, HOME, BRIEFLY)).as("once it has closed").hasValue(OPENED);
    }

    @Test
    void aCommandTellsAnOpenWindowAndLeavesNothingIfThereIsNone() {
        WindowRequest news = new WindowRequest.PeopleChanged();
        WindowRequest play = new WindowRequest.Play("race", Optional.empty(), OptionalLong.empty(), Map.of())
                .playedBy(PersonId.FIRST);
        SingleInstance command = new SingleInstance(folder, Duration.ofSeconds(20));
        List<WindowRequest> heard = new CopyOnWriteArrayList<>();
        launch(folder, HOME, (first, later) -> {
            later.listen(heard::add);
            command.tell(news);
            launch(folder, play, BRIEFLY);
            return 0;
        });
        command.tell(news);
        assertThat(heard).containsExactly(news, play);
        assertThat(folder.toFile().list()).containsExactly("window.lock");
    }

    @Test
    void aCopyOfTheFolderHasItsOwnWindowAndLeavesTheOriginalReachable() throws IOException {
        Path data = folder.resolve("data");
        Path copy = Files.createDirectory(folder.resolve("copy"));
        List<WindowRequest> heard = new CopyOnWriteArrayList<>();
        launch(data, HOME, (first, later) -> {
            later.listen(heard::add);
            for (File file : data.toFile().listFiles()) {
                assertThatCode(() -> Files.copy(file.toPath(), copy.resolve(file.getName())))
                        .doesNotThrowAnyException();
            }
            assertThat(launch(copy, HOME, BRIEFLY)).hasValue(OPENED);
            assertThat(launch(data, HOME, BRIEFLY)).hasValue(0);
            return 0;
        });
        assertThat(heard).containsExactly(HOME);
    }

    @Test
    void neitherSideNeedsRoomOnTheDisk() throws IOException {
        launch(folder, HOME, (first, later) -> {
            assertThat(folder.toFile().listFiles()).singleElement().matches(file -> file.length() == 0);
            return 0;
        });
        WindowRequest open =
                new WindowRequest.OpenFile(folder.resolve("long/".repeat(200)).resolve("a.asobiba"));
        RequestFiles files = new RequestFiles(folder, Clock.systemUTC());
        files.send(open);
        assertThat(folder.toFile().listFiles())
                .hasSizeGreaterThan(10)
                .allMatch(file -> file.length() == 0 && file.getName().length() <= 143);
        assertThat(files.take()).containsExactly(open);
        assertThat(folder.toFile().list()).containsExactly("window.lock");
    }

    @Test
    void aRequestIsEitherTakenOrWithdrawn() throws IOException {
        RequestFiles files = new RequestFiles(folder, Clock.systemUTC());
        assertThat(files.send(HOME).withdraw()).isTrue();
        assertThat(files.take()).isEmpty();
        RequestFiles.Sent sent = files.send(HOME);
        assertThat(files.take()).containsExactly(HOME);
        assertThat(sent.withdraw()).isFalse();
    }

    @Test
    void whatAKilledLaunchLeftLongAgoIsClearedAwayUnserved() throws IOException {
        new RequestFiles(folder, Clock.offset(Clock.systemUTC(), RequestFiles.MAX_AGE.multipliedBy(-2))).send(HOME);
        assertThat(new RequestFiles(folder, Clock.systemUTC()).take()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void damagedNamesNeverKeepASoundRequestFromBeingServed() throws IOException {
        RequestFiles files = new RequestFiles(folder, Clock.systemUTC());
        WindowRequest open = new WindowRequest.OpenFile(folder.resolve("a"));
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Path first = files.send(new WindowRequest.Play(
                            "race", Optional.of("long"), OptionalLong.of(round), Map.of("a", "b")))
                    .parts()
                    .get(0);
            StringBuilder name = new StringBuilder(first.getFileName().toString());
            name.setCharAt(
                    random.nextInt(RequestFiles.PREFIX.length(), name.length()), "Az09-_. ".charAt(random.nextInt(8)));
            Path damaged =
                    Files.move(first, folder.resolve(name.substring(0, name.length() - random.nextInt(3)) + "A"));
            files.send(open);
            assertThat(files.take()).contains(open);
            Files.deleteIfExists(damaged);
        }
    }

    @Test
    void aWindowThatDoesNotAnswerIsNotJoinedByASecond() throws IOException {
        try (FileChannel held =
                FileChannel.open(Files.createFile(folder.resolve("window.lock")), StandardOpenOption.WRITE)) {
            held.lock();
            assertThat(new SingleInstance(folder, Duration.ofMillis(50)).show(HOME, () -> BRIEFLY))
                    .isEmpty();
            assertThat(folder.toFile().list()).as("its request is withdrawn").containsExactly("window.lock");
        }
    }

    @Test
    void theWindowOpensEvenIfItsFolderCannotBeMade() throws IOException {
        assertThat(launch(Files.createFile(folder.resolve("file")).resolve("data"), HOME, BRIEFLY))
                .hasValue(OPENED);
    }
}
