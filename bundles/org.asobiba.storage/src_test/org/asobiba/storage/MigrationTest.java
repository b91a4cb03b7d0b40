package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** The fixture is a data folder that the first release wrote while it was played with mouse and keyboard. */
class MigrationTest extends StoreFixture {
    private static final Path RELEASE = FIXTURES.resolve("first-release");
    private static final Option<Boolean> MUTE = Option.toggle("mute", false);
    private static final Option<Boolean> MARKERS = Option.toggle("markers", true);

    @Test
    void everythingGoesToTheFirstPersonAndTheMachinesSettingsStay() throws IOException {
        Path deck = Files.createDirectories(folder.resolve("plugin-data/concentration"))
                .resolve("deck");
        Files.writeString(deck, "pictures");
        close();
        copy(RELEASE);
        open();
        assertMoved();
        assertThat(deck).hasContent("pictures");
        try (Stream<Path> files = Files.walk(RELEASE.resolve("games"))) {
            // The abandoned games join the list of unfinished ones, where assertWhole finds them.
            assertThat(files.filter(file -> Files.isRegularFile(file) && !file.endsWith("abandoned.asobiba")))
                    .hasSize(11)
                    .allSatisfy(
                            file -> assertThat(folder.resolve("people/00000001").resolve(RELEASE.relativize(file)))
                                    .hasSameBinaryContentAs(file));
        }
        assertWhole(store);
    }

    @Test
    void aKillAtAnyStepAndAnotherInTheNextStartLoseNothing() throws IOException {
        Path root = folder;
        boolean killed = true;
        int steps = 0;
        for (; killed; steps++) {
            close();
            folder = root.resolve("after-" + steps);
            copy(RELEASE);
            killed = startAndStopBothGames(new DyingFiles(steps));
            assertGamesAndResults(Store.peek(folder));
            startAndStopBothGames(new DyingFiles(steps % 5));
            open();
            assertGamesAndResults(store);
            assertMoved();
        }
        assertThat(steps).isGreaterThan(25);
    }

    @Test
    void aReadOnlyFolderIsUsedWhereItIsAndMovesOnceItCan() throws IOException {
        close();
        copy(RELEASE);
        open(new DyingFiles(0));
        assertWhole(store);
        assertThat(troubles).hasSize(1);
        assertThat(folder.resolve("settings.txt")).hasSameTextualContentAs(RELEASE.resolve("settings.txt"));
        restart();
        assertWhole(store);
        assertMoved();
    }

    @Test
    void aCommandSeesItAllBeforeAnyWindowHasMovedIt() throws IOException {
        close();
        copy(RELEASE);
        try (Store command = Store.peek(folder)) {
            assertWhole(command);
            command.people().rename(PersonId.FIRST, "Hana");
            command.people().awaitWritten();
        }
        assertThat(folder.resolve("people")).doesNotExist();
        open();
        assertThat(store.people().current().name()).isEqualTo("Hana");
        assertGamesAndResults(store);
    }

    @Test
    void filesThatAKillOfTheReleaseLeftAsBackupsAloneMoveToo() throws IOException {
        close();
        copy(RELEASE);
        for (String name :
                List.of("settings.txt", "games/memory-solo/current.asobiba", "games/memory-solo/statistics.txt")) {
            Files.move(folder.resolve(name), folder.resolve(name + ".bak"), StandardCopyOption.REPLACE_EXISTING);
        }
        open();
        assertWhole(store);
        assertMoved();
    }

    @Test
    void aGameThatTheReleaseWasBringingBackWhenItWasKilledIsFound() throws IOException {
        close();
        copy(RELEASE);
        Path game = folder.resolve("games/memory-solo");
        Files.move(game.resolve("abandoned.asobiba"), game.resolve("abandoned.asobiba.bak"));
        Files.copy(game.resolve("current.asobiba"), game.resolve("abandoned.asobiba"));
        open();
        assertWhole(store);
    }

    @Test
    void whatTheReleaseStoresAfterTheMoveIsTakenInToo() throws IOException {
        saves.keep(Darts.match(1, 5).save());
        finish(Darts.match(2, 5, 6));
        close();
        copy(FIXTURES.resolve("format-1"));
        SavedGame later = Darts.match(3, 5).save();
        Saves.write(later, folder.resolve("games/darts/current.asobiba"));
        copy(RELEASE);
        open();
        store.flush().join();
        restart();
        assertWhole(store);
        assertThat(countedScores()).containsExactlyInAnyOrder(11, 12, 7, 15, 9);
        assertThat(saves.inProgress("darts")).contains(later);
        assertThat(unfinished()).hasSize(1);
    }

    /** Stopping a game makes the store write {@code abandoned.asobiba} among the unfinished games. */
    private boolean startAndStopBothGames(DyingFiles files) {
        open(files);
        saves.abandon("memory-solo");
        saves.abandon("reversi-classic");
        store.flush().join();
        close();
        return files.isDead();
    }

    private void assertWhole(Store opened) {
        assertGamesAndResults(opened);
        assertThat(opened.people().list()).containsExactly(Roster.FIRST);
        for (String gameId : List.of("memory-solo", "reversi-classic")) {
            assertThat(opened.saves().inProgress(gameId)).contains(released(gameId, "current"));
        }
    }

    private void assertGamesAndResults(Store opened) {
        opened.statistics().loadAll().join();
        for (String gameId : List.of("memory-solo", "reversi-classic")) {
            assertThat(Stream.concat(
                            opened.saves().inProgress(gameId).stream(),
                            opened.saves().unfinished(gameId).stream().map(UnfinishedGame::saved)))
                    .as(folder.toString())
                    .containsExactly(released(gameId, "current"), released(gameId, "abandoned"));
        }
        assertThat(opened.statistics().results("memory-solo")).hasSize(2);
        assertThat(opened.statistics().results("memory-party"))
                .map(Result::verdict)
                .containsExactly(Verdict.PLAYED);
        assertThat(opened.saves().recent().join())
                .filteredOn(game -> !"darts".equals(game.saved().gameId()))
                .hasSize(3);
        assertThat(opened.sharedSettings().get(MUTE)).isTrue();
        assertThat(opened.settings().options(new Reversi()).get(MARKERS)).isFalse();
        assertThat(notices).isEmpty();
    }

    private void assertMoved() throws IOException {
        store.flush().join();
        List<String> personal =
                List.of("language=system", "reversi-classic.level=2", "reversi-classic.option.markers=false");
        List<String> shared = new ArrayList<>(Files.readAllLines(RELEASE.resolve("settings.txt")));
        shared.removeAll(personal);
        assertThat(Files.readAllLines(folder.resolve("people/00000001/settings.txt")))
                .containsAll(personal)
                .hasSize(5);
        assertThat(Files.readAllLines(folder.resolve("settings.txt"))).isEqualTo(shared);
        assertThat(folder.resolve("games")).doesNotExist();
    }

    private static SavedGame released(String gameId, String name) {
        return SaveFormat.read(RELEASE.resolve("games/" + gameId + "/" + name + ".asobiba"));
    }

    /** Just enough of Classic Reversi to read its options. */
    private record Reversi() implements Game<Integer, List<Integer>, String> {
        @Override
        public String id() {
            return "reversi-classic";
        }

        @Override
        public OptionSheet sheet() {
            return new OptionSheet(List.of(Section.of("play", MARKERS)), List.of(Level.named("2")), "2");
        }

        @Override
        public Rules<?, Integer, List<Integer>, String> rules(Options options) {
            return Darts.GAME.rules(Darts.EASY);
        }
    }
}
