package org.asobiba.app.tests.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.session.Phase;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class StudyTabTest {
    /** Six squares from the end. Black's f1 loses where h1 draws. */
    private static final String DRAW_THROWN_AWAY =
            "-XOOO-X-X-OOOXXOXXOXXOXXX-XXOXOOXX-OXXOOXXOOXXOXXXXXXOXXOOXXXXXX X f1h1b4a1c5b2";

    @AfterEach
    void closeStudy(App app) {
        app.closeDialogs();
        app.run(() -> app.service(Navigator.class).closeActive());
    }

    @Test
    void variationsAndCommentsAreMadeByKeyAndAreThereWhenTheTabOpensAgain(App app, @TempDir Path folder)
            throws IOException {
        String record = "[Black \"Kuro & Co\"]\n1. f5 d6 2. c3 d3 3. c4 *";
        open(app, folder, record);
        awaitShown(app, "Kuro & Co", "Tiger", "depth");

        app.keys("v", "Home", "Right");
        app.type("f6e6kWhy not?");
        app.keys("Escape", "Left", "Down", "Up", "End", "ctrl+c");
        awaitShown(app, "Moves: f5 f6 e6");
        assertThat(withClipboard(app, clipboard -> clipboard.getContents(TextTransfer.getInstance())))
                .isEqualTo("f5f6e6");

        app.keys("ctrl+w");
        open(app, folder, record);
        awaitShown(app, "Moves: f5 d6 c3 d3 c4");
        app.keys("Home", "Right", "Right", "Down", "End");
        app.find(org.eclipse.swt.widgets.Text.class, comment -> "Why not?".equals(comment.getText()));

        app.keys("Left", "Delete");
        awaitShown(app, "Moves: f5 d6 c3 d3 c4");
        app.keys("u");
        awaitShown(app, "Moves: f5 f6 e6");

        app.keys("v");
        awaitShown(app, "depth");
        app.keys("ctrl+shift+h");
        awaitNoSearch(app);
        app.keys("ctrl+Next");
    }

    @Test
    void aReviewMarksTheMoveThatLostTheDrawAndTheBetterOneIsPlayedOn(App app, @TempDir Path folder) throws IOException {
        open(app, folder, "f5");
        paste(app, DRAW_THROWN_AWAY);
        awaitShown(app, "Game over: 31–33");
        app.keys("m");
        app.click("Review game");
        awaitShown(app, "Discs lost: Black 2, White 0.");

        app.keys("m");
        awaitShown(app, "It turns a draw into a loss.", "Draw, exact. Best line: h1");
        awaitNoSearch(app);

        app.click("Play on");
        app.type("h1");
        awaitShown(app, "Thinking", "Your move");
        app.click("Back to the study");
        awaitShown(app, "It turns a draw into a loss.");
    }

    @Test
    void aFinishedGameOpensInReview(App app) {
        GameDriver game = app.play("reversi-classic", 1, "opponent=person", "thinking-time=100");
        app.type("f5d6c3d3c7d7c2b7b8d2d1a7e7");
        game.await(Phase.OVER);

        app.click("Study");

        awaitShown(app, "Game over: 64–0", "Discs lost: Black", "marked");
    }

    @Test
    void aFileOfManyGamesGivesAListAndTextThatIsNoRecordLeavesTheStudy(App app, @TempDir Path folder)
            throws IOException {
        app.launch(new WindowRequest.OpenFile(Files.writeString(folder.resolve("club.pgn"), """
        [Black "Kuro"]
        1. f5 d6 *

        [Black "Midori"]
        1. d3 c3 2. c4 *
        """)));
        app.dialog("club.pgn");
        app.type("midori");
        app.find(Table.class, list -> list.getItemCount() == 1);
        app.keys("Return");
        app.awaitNoDialog();
        awaitShown(app, "Midori", "Black 5, White 2");

        paste(app, "Hello");
        app.dialog("Cannot open the pasted text");
        app.closeDialogs();
        awaitShown(app, "Midori");
    }

    private static void open(App app, Path folder, String record) throws IOException {
        app.launch(new WindowRequest.OpenFile(Files.writeString(folder.resolve("game.txt"), record)));
        awaitShown(app, "Moves: f5");
    }

    private static void awaitShown(App app, String... phrases) {
        for (String phrase : phrases) {
            app.await(phrase, () -> shown(app).contains(phrase));
        }
    }

    /** What a screen reader can be told of the labels and pictures in the window. */
    private static String shown(App app) {
        return Widgets.shownText(app.shell()).get();
    }

    private static void awaitNoSearch(App app) {
        app.await(
                "the engine to stop",
                () -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Stream::of)
                        .noneMatch(frame -> frame.getClassName().startsWith("org.asobiba.reversi.engine.Analyst")
                                || frame.getClassName().startsWith("org.asobiba.reversi.engine.Review")));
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
}
