package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;

class SavesTest extends StoreFixture {
    @Test
    void aGameInProgressComesBackAfterARestart() {
        var match = Darts.match(1);
        saves.keep(match.save());
        match.submit(0, 5);
        saves.keep(match.save());
        assertThat(changes).as("a move is no news for Home").containsExactly("darts");
        restart();
        assertThat(saves.inProgress("darts")).contains(match.save());
        assertThat(unfinished()).isEmpty();
    }

    @Test
    void newGamePressedTwiceStillLeavesTheFirstToBringBack() {
        var first = Darts.match(1, 5);
        saves.keep(first.save());
        saves.keep(Darts.match(2).save());
        saves.keep(Darts.match(3).save());
        restart();
        assertThat(unfinished()).containsExactly(first.save());
    }

    @Test
    void theLastTenUnfinishedGamesAreKeptNewestFirstWithTheirDates() {
        List<SavedGame> games = LongStream.range(0, 13)
                .mapToObj(seed -> Darts.match(seed, 5).save())
                .toList();
        for (SavedGame game : games) {
            saves.keep(game);
            store.flush().join();
        }
        restart();
        assertThat(unfinished()).map(games::indexOf).containsExactly(11, 10, 9, 8, 7, 6, 5, 4, 3, 2);
        assertThat(saves.unfinished("darts").get(0).when())
                .isBetween(clock.instant(), clock.instant().plusSeconds(1));
        saves.keep(games.get(2));
        restart();
        assertThat(unfinished()).map(games::indexOf).containsExactly(12, 11, 10, 9, 8, 7, 6, 5, 4, 3);
        assertThat(gameFile("unfinished").toFile().list()).hasSize(Saves.MAX_UNFINISHED);
    }

    @Test
    void theSameMovesOnTheSameDealAreNeverSetAsideTwice() {
        SavedGame playedAgain = Darts.match(1, 5).save();
        for (SavedGame game : List.of(Darts.match(1, 5).save(), playedAgain)) {
            saves.keep(game);
            saves.abandon("darts");
        }
        restart();
        assertThat(unfinished()).containsExactly(playedAgain);
    }

    @Test
    void bringingAGameBackSwapsItWithThePresentOne() {
        var first = Darts.match(1, 5);
        var second = Darts.match(2, 6);
        saves.keep(first.save());
        saves.keep(second.save());
        saves.keep(Darts.resume(unfinished().get(0)).save());
        restart();
        assertThat(saves.inProgress("darts")).contains(first.save());
        assertThat(unfinished()).containsExactly(second.save());
    }

    @Test
    void openingAnEarlierPointOfTheSameGameKeepsTheLaterOne() {
        var match = Darts.match(1);
        SavedGame earlier = match.save();
        match.submit(0, 5);
        saves.keep(match.save());
        saves.keep(Darts.resume(earlier).save());
        restart();
        assertThat(unfinished()).containsExactly(match.save());
    }

    @Test
    void aFileIsPracticeOnlyIfItGoesBackOnMovesPlayedHere() {
        var match = Darts.match(1);
        SavedGame earlier = match.save();
        match.submit(0, 5);
        saves.keep(match.save());
        assertThat(saves.admit(earlier).playthrough().practice()).isTrue();
        saves.abandon("darts");
        assertThat(saves.admit(earlier).playthrough().practice()).isTrue();
        assertThat(saves.admit(match.save())).isEqualTo(match.save());
        assertThat(saves.admit(Darts.match(2).save()).playthrough().practice()).isFalse();
    }

    @Test
    void aGameThatEndsTwiceIsAmongTheRecentOnesOnce() {
        SavedGame beforeLastMove = Darts.match(1, 5).save();
        finish(Darts.resume(beforeLastMove, 6));
        clock = Clock.offset(clock, Duration.ofMinutes(1));
        restart();
        var again = Darts.resume(beforeLastMove, 7);
        finish(again);
        restart();
        assertThat(saves.recent().join()).extracting(FinishedGame::saved).containsExactly(again.save());
    }

    @Test
    void aStoppedGameIsNotOfferedToContinue() {
        var match = Darts.match(1, 5);
        saves.keep(match.save());
        saves.abandon("darts");
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(unfinished()).containsExactly(match.save());
    }

    @Test
    void aFinishedGameMovesToTheRecentOnesAndOpensLikeAnySave() {
        var match = Darts.match(1, 5);
        saves.keep(match.save());
        match.submit(0, 6);
        finish(match);
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(saves.recent().join()).extracting(FinishedGame::saved).containsExactly(match.save());
        assertThat(SaveFormat.read(gameFile("recent").toFile().listFiles()[0].toPath()))
                .isEqualTo(match.save());
    }

    @Test
    void onlyTheLatestGamesStayRecent() {
        for (int score = 2; score <= 26; score++) {
            finish(Darts.match(score, 1, score - 1));
            clock = Clock.offset(clock, Duration.ofMinutes(1));
            restart();
        }
        assertThat(saves.recent().join())
                .extracting(game -> game.result().score())
                .hasSize(RecentFiles.MAX_RECENT)
                .startsWith(26, 25)
                .endsWith(7);
    }

    @Test
    void manyMovesDuringOneSlowWriteMakeOneMoreWrite() {
        CompletableFuture<Void> writing = new CompletableFuture<>();
        CompletableFuture<Void> device = new CompletableFuture<>();
        AtomicInteger writes = new AtomicInteger();
        close();
        open(new AtomicFiles() {
            @Override
            public void writeDraft(Path draft, Content text) throws IOException {
                writes.incrementAndGet();
                writing.complete(null);
                device.join();
                super.writeDraft(draft, text);
            }
        });
        saves.keep(Darts.match(0).save());
        writing.join();
        LongStream.rangeClosed(1, 50)
                .forEach(seed -> saves.keep(Darts.match(seed).save()));
        device.complete(null);
        restart();
        assertThat(writes).hasValue(2);
        assertThat(saves.inProgress("darts").orElseThrow().playthrough().seed()).hasValue(50);
    }

    @Test
    void anExportIsWholeOrSaysWhyNot() {
        SavedGame game = Darts.match(1, 5).save();
        assertThat(SaveFormat.read(
                        saves.export(game, folder.resolve("my game.asobiba")).join()))
                .isEqualTo(game);
        assertThatThrownBy(saves.export(game, folder.resolve("none/a.asobiba"))::join)
                .hasCauseInstanceOf(BadInput.class)
                .hasMessageContaining("the folder does not exist");
        assertThatThrownBy(saves.export(game, folder)::join).hasMessageContaining("it is a folder");
        assertThat(folder.toFile().list()).containsExactly("my game.asobiba");
    }
}
