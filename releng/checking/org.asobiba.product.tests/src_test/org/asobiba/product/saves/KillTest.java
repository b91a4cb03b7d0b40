package org.asobiba.product.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.asobiba.product.Checkout;
import org.asobiba.product.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills the real window with SIGKILL, by turns as it records a result, as it autosaves, and at any moment of play. Each
 * start after a kill finds a stale lock, in a folder with a long Japanese name.
 */
class KillTest {
    private static final int KILLS = Integer.getInteger("asobiba.kills", 3);
    private static final Duration TICK = Duration.ofMillis(20);
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** Left alone, this game ends after about two seconds. */
    private static final String PLAY =
            "play akeome --level original --set tick-ms=20 --set wave-ticks=11 --set wave-density=100 --seed ";

    private final Random chance = new Random(6);
    private final List<String> finishedIds = new ArrayList<>();
    private final List<Duration> playBetweenSaves = new ArrayList<>();
    private final List<Duration> agesOfSaves = new ArrayList<>();
    private int caughtWriting;

    @TempDir
    Path folder;

    private StoredGames stored;
    private Product product;

    @Test
    void noKillCostsAFileOrAResultOrOverASecondOfPlay() throws IOException, InterruptedException {
        assumeTrue(System.getenv("DISPLAY") != null, "needs an X display");
        stored = new StoredGames(folder.resolve("あそびば の データ ".repeat(6) + "home"));
        product = Product.withHome(stored.home());
        Files.createDirectories(stored.folder());
        for (int round = 0; round < KILLS; round++) {
            playAndKill(round);
            if (round % 20 == 19) {
                report(round + 1);
            }
        }
        try (Product.Running window = product.start((PLAY + KILLS).split(" "))) {
            assertRecovered(startGame(window, KILLS));
            // A second launch hands its game to this window, and ends.
            product.run((PLAY + -1).split(" ")).succeeded();
            startGame(window, -1);
        }
        report(KILLS);
    }

    private void report(int kills) {
        // Game time, unlike the age of a save, does not depend on how busy the machine is.
        assertThat(playBetweenSaves).isNotEmpty().allMatch(lost -> lost.toMillis() <= 1000);
        System.out.printf(
                "%d kills, %d in the middle of a write; %d results, each counted once%n"
                        + "Most play between the last two saves: %d ms. Oldest save at a kill: %d ms.%n",
                kills,
                caughtWriting,
                finishedIds.size(),
                Collections.max(playBetweenSaves).toMillis(),
                Collections.max(agesOfSaves).toMillis());
    }

    private void playAndKill(int seed) throws IOException, InterruptedException {
        StoredGames.Save first;
        Instant killed;
        try (Product.Running window = product.start((PLAY + seed).split(" "));
                WatchService watcher = folder.getFileSystem().newWatchService()) {
            first = startGame(window, seed);
            stored.folder().register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            assertRecovered(first);
            switch (seed % 3) {
                case 0 -> {
                    awaitDraft(watcher, "finished", seed);
                    pauseUpTo(Duration.ofMillis(8));
                }
                case 1 -> {
                    awaitDraft(watcher, "current", seed);
                    awaitDraft(watcher, "current", seed);
                    pauseUpTo(Duration.ofMillis(2));
                }
                default -> pauseUpTo(Duration.ofMillis(2500));
            }
            killed = Instant.now();
        }
        List<Path> files = Checkout.filesUnder(stored.folder());
        caughtWriting += files.stream()
                        .filter(file ->
                                file.toFile().lastModified() >= first.written().toEpochMilli())
                        .anyMatch(file -> file.toString().matches(".*(\\.tmp|finished\\.asobiba)"))
                ? 1
                : 0;
        assertThat(stored.wholeFiles())
                .allSatisfy(file -> assertThat(file).content().containsPattern("\nend( \\d+)?\n\\z"));
        Optional<StoredGames.Save> finished = stored.finished(seed);
        finished.ifPresent(save -> finishedIds.add(save.field("id")));
        StoredGames.Save kept =
                finished.or(() -> stored.inProgress(seed)).orElseThrow(() -> new AssertionError("lost: " + files));
        agesOfSaves.add(finished.isPresent() ? Duration.ZERO : Duration.between(kept.written(), killed));
        // Had the kill come just before the last save landed, this much would have been lost.
        stored.saveBefore(kept, seed)
                .ifPresent(before -> playBetweenSaves.add(TICK.multipliedBy(kept.tick() - before.tick())));
    }

    private void assertRecovered(StoredGames.Save present) {
        assertThat(stored.wholeFiles()).noneMatch(file -> file.toString().contains("damaged"));
        assertThat(stored.countedIds().stream().filter(id -> !id.equals(present.field("id"))))
                .containsExactlyElementsOf(finishedIds);
        assertThat(stored.home().resolve("asobiba.log")).doesNotExist();
    }

    /** Presses Start until the game is first saved. */
    private StoredGames.Save startGame(Product.Running window, int seed) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        for (int polls = 0; ; polls++) {
            Optional<StoredGames.Save> saved = stored.inProgress(seed);
            if (saved.isPresent()) {
                return saved.get();
            }
            assertThat(window.process().isAlive()).as(() -> window.err().join()).isTrue();
            assertThat(Instant.now()).isBefore(deadline);
            if (polls % 15 == 0) {
                new ProcessBuilder("xdotool", "key", "Return").start().waitFor();
            }
            Thread.sleep(20);
        }
    }

    /** Returns as a write begins, or once the game is over. */
    private void awaitDraft(WatchService watcher, String name, int seed) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            WatchKey key = watcher.poll(1, TimeUnit.SECONDS);
            if (key == null) {
                assertThat(Instant.now()).isBefore(deadline);
                if (stored.finished(seed).isPresent()) {
                    return;
                }
                continue;
            }
            boolean begun = key.pollEvents().stream()
                    .anyMatch(event -> String.valueOf(event.context()).equals(name + ".asobiba.tmp"));
            key.reset();
            if (begun) {
                return;
            }
        }
    }

    private void pauseUpTo(Duration most) {
        LockSupport.parkNanos(chance.nextLong(most.toNanos()));
    }
}
