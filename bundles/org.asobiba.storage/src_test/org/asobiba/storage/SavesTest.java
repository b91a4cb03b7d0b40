package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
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
        saves.keep(match);
        match.submit(0, 5);
        saves.keep(match);
        restart();
        assertThat(saves.inProgress("darts")).contains(match.save());
        assertThat(saves.abandoned("darts")).isEmpty();
        assertThat(changes).as("a move is no news for Home").containsExactly("darts");
    }

    @Test
    void newGamePressedTwiceStillLeavesTheFirstToBringBack() {
        var first = Darts.match(1, 5);
        saves.keep(first);
        saves.keep(Darts.match(2));
        saves.keep(Darts.match(3));
        restart();
        assertThat(saves.abandoned("darts")).contains(first.save());
    }

    @Test
    void bringingAGameBackSwapsItWithThePresentOne() {
        var first = Darts.match(1, 5);
        var second = Darts.match(2, 6);
        saves.keep(first);
        saves.keep(second);
        saves.keep(Darts.resume(saves.abandoned("darts").orElseThrow()));
        restart();
        assertThat(saves.inProgress("darts")).contains(first.save());
        assertThat(saves.abandoned("darts")).contains(second.save());
    }

    @Test
    void openingAnEarlierPointOfTheSameGameKeepsTheLaterOne() {
        var match = Darts.match(1);
        SavedGame earlier = match.save();
        match.submit(0, 5);
        saves.keep(match);
        saves.keep(Darts.resume(earlier));
        restart();
        assertThat(saves.abandoned("darts")).contains(match.save());
    }

    @Test
    void aFileIsPracticeOnlyIfItGoesBackOnMovesPlayedHere() {
        var match = Darts.match(1);
        SavedGame earlier = match.save();
        match.submit(0, 5);
        saves.keep(match);
        assertThat(saves.admit(earlier).playthrough().practice()).isTrue();
        saves.abandon("darts");
        assertThat(saves.admit(earlier).playthrough().practice()).isTrue();
        assertThat(saves.admit(match.save())).isEqualTo(match.save());
        assertThat(saves.admit(Darts.match(2).save()).playthrough().practice()).isFalse();
    }

    @Test
    void aGameThatEndsTwiceIsAmongTheRecentOnesOnce() throws InterruptedException {
        SavedGame beforeLastMove = Darts.match(1, 5).save();
        saves.finish(Darts.resume(beforeLastMove, 6));
        // Recent games are named by the millisecond.
        Thread.sleep(2);
        var again = Darts.resume(beforeLastMove, 7);
        saves.finish(again);
        restart();
        assertThat(saves.recent().join()).extracting(FinishedGame::saved).containsExactly(again.save());
    }

    @Test
    void aStoppedGameIsNotOfferedToContinue() {
        var match = Darts.match(1, 5);
        saves.keep(match);
        saves.abandon("darts");
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(saves.abandoned("darts")).contains(match.save());
    }

    @Test
    void aFinishedGameMovesToTheRecentOnesAndOpensLikeAnySave() {
        var match = Darts.match(1, 5);
        saves.keep(match);
        match.submit(0, 6);
        saves.finish(match);
        saves.keep(match);
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(saves.recent().join()).extracting(FinishedGame::saved).containsExactly(match.save());
        assertThat(SaveFormat.read(gameFile("recent").toFile().listFiles()[0].toPath()))
                .isEqualTo(match.save());
    }

    @Test
    void onlyTheLatestGamesStayRecent() throws InterruptedException {
        for (int score = 2; score <= 26; score++) {
            saves.finish(Darts.match(score, 1, score - 1));
            Thread.sleep(2);
        }
        assertThat(saves.recent().join())
                .extracting(game -> game.result().score())
                .hasSize(GameFolder.MAX_RECENT)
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
            void writeDraft(Path draft, String text) throws IOException {
                writes.incrementAndGet();
                writing.complete(null);
                device.join();
                super.writeDraft(draft, text);
            }
        });
        saves.keep(Darts.match(0));
        writing.join();
        LongStream.rangeClosed(1, 50).forEach(seed -> saves.keep(Darts.match(seed)));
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
