package org.asobiba.app.tests.saves;

import static org.asobiba.app.tests.saves.BotGames.SOLO;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.asobiba.app.Notices;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.Phase;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class AutosaveTest {
    private static final Path CURRENT =
            DataFolder.path().resolve("people/" + PersonId.FIRST.text() + "/games/memory-solo/current.asobiba");

    private static SavedGame afterOneMove(App app, GameDriver game) {
        game.click(5);
        app.await("a move", () -> !game.save().moves().isEmpty());
        return game.save();
    }

    private static void assertResumed(App app, SavedGame expected) {
        GameDriver game = app.game(SOLO);
        app.await("the same game", () -> game.save().playthrough().equals(expected.playthrough()));
        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
        assertThat(game.save().moves()).isEqualTo(expected.moves());
    }

    private static void dismissNotices(App app) {
        app.click("OK");
        app.await("no notice", () -> app.service(Notices.class).words().get().isEmpty());
    }

    @Test
    void aMoveReachesTheDiskAndItsTileContinuesTheGamePaused(App app) {
        SavedGame played = afterOneMove(app, app.play(SOLO, 601));
        app.keys("ctrl+w");
        app.awaitWords("Memory Duel");
        app.service(Store.class).flush().join();
        assertThat(app.service(Store.class).saves().inProgress(SOLO)).isPresent();
        assertThat(SaveFormat.read(CURRENT).moves()).isEqualTo(played.moves());
        app.click("Memory Solo");
        assertResumed(app, played);
    }

    @Test
    void aStoredGameThatCannotBeReplayedIsSetAsideAndANewOneStarts(App app) {
        app.service(Store.class).saves().keep(withWrongDeal(BotGames.solo(app)).save());
        app.service(Store.class).flush().join();
        app.click("Memory Solo");
        app.awaitWords("was damaged, and has been set aside as current.asobiba.damaged-1");
        assertThat(app.game(SOLO).phase()).isEqualTo(Phase.PLAYING);
        assertThat(CURRENT.resolveSibling("current.asobiba.damaged-1"))
                .content()
                .contains("seed 603");
        dismissNotices(app);
    }

    private static <M, V, E> Match<M, V, E> withWrongDeal(Game<M, V, E> game) {
        Setup<M, V, E> hard = Setup.seeded(game, game.sheet().atLevel(Options.NONE, "hard"), 603, false);
        Options easy = game.sheet().atLevel(Options.NONE, "easy");
        return Match.start(
                new Setup<>(game, easy, hard.rules(), hard.players(), hard.playthrough(), hard.deal()),
                MatchContext.TIMELESS);
    }

    @Test
    void playGoesOnUnderAWarningWhileNothingCanBeWritten(App app) throws IOException {
        GameDriver game = app.play(SOLO, 604);
        app.service(Store.class).flush().join();
        // Permissions would not stop a test that runs as root; a folder in the way stops anyone.
        Path obstacle = Files.createDirectories(CURRENT.resolveSibling("current.asobiba.tmp"));
        try {
            afterOneMove(app, game);
            app.awaitWords("cannot be saved in " + DataFolder.path());
        } finally {
            Files.delete(obstacle);
        }
        game.click(6);
        app.await("a second move", () -> game.save().moves().size() == 2);
        app.keys("ctrl+p");
        game.await(Phase.PAUSED);
        app.service(Store.class).flush().join();
        app.await("the warning to go", () -> !App.wordsIn(app.shell()).contains("cannot be saved"));
        assertThat(SaveFormat.read(CURRENT)).isEqualTo(game.save());
    }
}
