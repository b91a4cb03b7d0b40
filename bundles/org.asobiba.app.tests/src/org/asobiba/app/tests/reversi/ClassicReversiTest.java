package org.asobiba.app.tests.reversi;

import static org.asobiba.app.tests.reversi.Squares.awaitCell;
import static org.asobiba.app.tests.reversi.Squares.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.session.Phase;
import org.asobiba.storage.Store;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class ClassicReversiTest {
    private static final String CLASSIC = "reversi-classic";

    /** White has to pass after this, and again after a7. Then e7 takes its last disc. */
    private static final String UP_TO_A_PASS = "f5d6c3d3c7d7c2b7b8d2d1";

    private static final String WHOLE_GAME = UP_TO_A_PASS + "a7e7";

    @Test
    void aGameWithAPassIsPlayedTakenBackAcrossItFinishedAndReviewed(App app) {
        GameDriver game = app.play(CLASSIC, 1, "opponent=person", "thinking-time=100");
        app.type(UP_TO_A_PASS);
        app.awaitWords("has no move, and passes.");
        app.type("a7uu");
        awaitCell(game, "d1", "empty, legal move");
        app.type("rre7");
        game.await(Phase.OVER);
        app.awaitWords("Black 64, White 0");
        assertThat(game.standing().isAssisted()).isTrue();

        app.click("Review");
        var moves = app.find(
                org.eclipse.swt.widgets.List.class,
                list -> Stream.of(list.getItems()).anyMatch(row -> row.contains("→")));
        app.type("m");
        app.await("a mistake", () -> Stream.of(moves.getSelection()).anyMatch(row -> row.contains("→")));
        int before = app.get(moves::getSelectionIndex);
        assertThat(IntStream.range(0, 64).mapToObj(game::cell).filter(words -> words.contains("disc")))
                .hasSize(4 + before);

        playOn(app, "End");
        app.await("the new game", () -> game.save().playthrough().practice());
        assertThat(game.save().deal()).isEqualTo(("standard " + WHOLE_GAME.substring(0, 2 * before)).strip());
        awaitNoWorkers(app);
    }

    @Test
    void theComputerRepliesAndHintAndValuesMarkTheGameAsHelped(App app) {
        GameDriver game = app.play(CLASSIC, 1, "level=1");
        game.click(cell("d3"), cell("f5"));
        app.awaitWords(" played ");
        assertThat(game.save().moves()).extracting(LoggedMove::seat).containsExactly(0, 1);
        assertThat(game.notice()).doesNotContain("wait");
        assertThat(game.standing().isAssisted()).isFalse();

        app.type("iv");
        app.awaitWords("Hint: try");
        String hint = game.status().replaceAll(".* (..)\\.", "$1");
        assertThat(game.cell(cell(hint))).matches(hint + ", empty, legal move, value [+−]?\\d+, hint");
        assertThat(game.standing().isAssisted()).isTrue();
        app.click("Take back");
        awaitCell(game, "d3", "empty, legal move");
    }

    @Test
    void theWindowAnswersWhileTheTopLevelThinksAndNothingOfThatReachesANewGame(App app) {
        GameDriver game = app.play(CLASSIC, 1, "level=8", "thinking-time=30000");
        paste(app, "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1");
        playOn(app, "Home");
        app.await("a search", () -> game.host().live().orElseThrow().thinking(1).orElse(0) > 0);

        app.keys("ctrl+n");
        app.await("the new game", () -> "standard".equals(game.save().deal()));
        awaitNoWorkers(app);
        assertThat(game.standing().scores()).containsExactly(2, 2);
    }

    @Test
    void aPastedRecordIsShownAndCopiedButNotCounted(App app) {
        GameDriver game = app.play(CLASSIC, 1);
        app.type("d3");
        paste(app, "[Black \"Kuro & Co\"]\n[White \"Shiro\"]\n" + WHOLE_GAME.replaceAll("..", "$0 "));
        game.await(Phase.OVER);
        assertThat(game.scores()).contains("Kuro & Co", "Shiro");
        Store store = app.service(Store.class);
        assertThat(store.statistics().tables(game.controller().installed().game()))
                .isEmpty();
        assertThat(store.saves().unfinished(CLASSIC).get(0).saved().moves())
                .extracting(LoggedMove::move)
                .startsWith("d3");

        app.keys("ctrl+c");
        app.awaitWords("on the clipboard");
        assertThat(withClipboard(app, clipboard -> clipboard.getContents(TextTransfer.getInstance())))
                .isEqualTo(WHOLE_GAME);
    }

    @Test
    void aRecordThatWasReplacedComesBackInReview(App app) {
        GameDriver game = app.play(CLASSIC, 1);
        paste(app, "[Black \"Kuro\"]\n1. f5 d6 2. c3");
        app.awaitWords("Play on");
        app.keys("ctrl+n");
        app.await("the new game", () -> "standard".equals(game.save().deal()));

        app.run(() -> app.service(Navigator.class)
                .open(app.service(Store.class)
                        .saves()
                        .unfinished(CLASSIC)
                        .get(0)
                        .saved()));

        app.await("the record", () -> game.scores().contains("Kuro"));
        app.awaitWords("Play on");
    }

    @Test
    void aFileOfManyGamesGivesAListThatIsSearchedAndNamesWhatWasSkipped(App app, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("club.pgn"), """
                [Black "Kuro"]
                1. f5 d6 *

                [Black "Aka"]
                1. f5 a1 *

                [Black "Midori"]
                1. d3 c3 2. c4 *
                """);
        app.launch(new WindowRequest.OpenFile(file));
        app.dialog("club.pgn");
        Table table = app.find(Table.class, list -> list.getItemCount() == 3);
        app.type("aka");
        app.awaitWords("Illegal move 2");
        app.keys("ctrl+a");
        app.type("midori");
        app.await(
                "one game",
                () -> table.getItemCount() == 1
                        && "Midori".equals(table.getItem(0).getText(1)));
        app.keys("Return");

        app.awaitNoDialog();
        GameDriver game = app.game(CLASSIC);
        app.await("the record", () -> "standard d3c3c4".equals(game.save().deal()));
    }

    @Test
    void textThatIsNoRecordIsRefusedAndTheGameStays(App app) {
        GameDriver game = app.play(CLASSIC, 1, "opponent=person");
        app.type("d3");
        paste(app, "Hello");

        app.dialog("Cannot open the pasted text");
        assertThat(game.save().moves()).extracting(LoggedMove::move).containsExactly("d3");
    }

    /** Chooses the first or the last way to play on. */
    private static void playOn(App app, String key) {
        app.click("Play on");
        // A menu's window is no shell, so there is nothing to wait for.
        App.sleep(Duration.ofMillis(250));
        app.keys(key, "Return");
    }

    private static void paste(App app, String text) {
        withClipboard(app, clipboard -> {
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            return text;
        });
        app.keys("ctrl+v");
    }

    private static Object withClipboard(App app, Function<Clipboard, Object> action) {
        return app.get(() -> {
            Clipboard clipboard = new Clipboard(app.display());
            try {
                return action.apply(clipboard);
            } finally {
                clipboard.dispose();
            }
        });
    }

    private static void awaitNoWorkers(App app) {
        app.await(
                "the engine to stop",
                () -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Stream::of)
                        .noneMatch(frame -> frame.getClassName().startsWith("org.asobiba.reversi.engine")));
    }
}
