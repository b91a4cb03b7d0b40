package org.asobiba.app.tests.reversi;

import static org.asobiba.app.tests.reversi.Squares.awaitCell;
import static org.asobiba.app.tests.reversi.Squares.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.session.Phase;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class ClassicReversiTest {
    private static final String CLASSIC = "reversi-classic";

    /** White has to pass after this, and again after a7. Then e7 takes its last disc. */
    private static final String UP_TO_A_PASS = "f5d6c3d3c7d7c2b7b8d2d1";

    private static final String WHOLE_GAME = UP_TO_A_PASS + "a7e7";

    @Test
    void aGameWithAPassIsPlayedTakenBackAcrossItFinishedAndStudied(App app) {
        GameDriver game = app.play(CLASSIC, 1, "opponent=person");
        Button more = app.find(Button.class, button -> button.getText().startsWith("More"));
        Table moves = app.find(Table.class, list -> list.getColumnCount() == 2);
        Supplier<List<Object>> places = () -> List.of(more.toDisplay(0, 0), moves.toDisplay(0, 0), moves.getSize());
        List<Object> atStart = app.get(places::get);
        app.type(UP_TO_A_PASS);
        app.awaitWords("has no move, and passes.");
        app.type("a7uu");
        awaitCell(game, "d1", "empty, legal move");
        app.type("rre7");
        game.await(Phase.OVER);
        app.awaitWords("Black 64, White 0");
        assertThat(game.standing().isAssisted()).isTrue();

        assertThat(app.get(places::get)).as("More and the move list keep still").isEqualTo(atStart);

        app.keys("ctrl+c");
        app.awaitWords("on the clipboard");
        assertThat(app.get(() -> clipboardText(app))).isEqualTo(WHOLE_GAME);

        app.click("Study");
        app.await("Study", () -> !more.isVisible());
        app.awaitWords("Next mistake");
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
        app.awaitWords("Hint: ");
        String hint = game.status().replaceAll(".*?([a-h][1-8]).*", "$1");
        assertThat(game.cell(cell(hint))).matches(hint + ", empty, legal move, value [+−]?\\d+, hint.*");
        assertThat(game.standing().isAssisted()).isTrue();
        app.click("Take back");
        awaitCell(game, "d3", "empty, legal move");
    }

    @Test
    void theWindowAnswersWhileTheTopLevelThinksAndNothingOfThatReachesANewGame(App app) {
        GameDriver game = app.play(CLASSIC, 1, "level=9", "thinking-time=30000", "corners=1", "colour=white");
        app.await("a search", () -> game.host().live().orElseThrow().thinking(0).orElse(0) > 0);

        app.run(() -> game.host().startFrom("standard", Map.of("colour", "black")));
        app.await("the new game", () -> "standard".equals(game.save().deal()));
        awaitNoWorkers(app);
        assertThat(game.standing().scores()).containsExactly(2, 2);
    }

    @Test
    void aGameWithAClockWaitsForStartAndHidesItsBoardInAPause(App app) {
        GameDriver game =
                app.play(CLASSIC, 1, "opponent=person", "clock-minutes=5", "increment-seconds=30", "corners-2=1");
        game.await(Phase.READY);
        app.keys("space");
        app.type("d3");
        app.await("the increment", () -> game.scores().matches(".* 5:[123]\\d;.* [45]:\\d\\d"));
        awaitCell(game, "a1", "white disc");

        app.click("Pause");
        game.await(Phase.PAUSED);
        assertThat(app.get(() -> game.controller().frame().board().grid())).isEmpty();
    }

    @Test
    void anOpeningIsChosenAtTheTableAndOutlastsAChangeOfLevel(App app) {
        GameDriver game = app.play(CLASSIC, 1);
        app.keys("ctrl+l");
        // The focus scrolls the page to it.
        Button choose = app.find(Button.class, button -> button.getText().contains("Choose…"));
        app.run(choose::setFocus);
        app.keys("space");
        app.dialog("Start from an opening");
        app.type("tiger");
        app.keys("Return");
        app.awaitNoDialog();
        app.click("Start");
        app.await("the Tiger", () -> "standard f5d6c3d3c4".equals(game.save().deal()));

        app.run(() -> game.host().chooseLevel("4"));
        app.await("the new level", () -> "4".equals(game.save().options().get("strength")));
        assertThat(game.save().deal()).isEqualTo("standard f5d6c3d3c4");
        assertThat(game.standing().isAssisted()).isFalse();
    }

    private static Object clipboardText(App app) {
        Clipboard clipboard = new Clipboard(app.display());
        try {
            return clipboard.getContents(TextTransfer.getInstance());
        } finally {
            clipboard.dispose();
        }
    }

    private static void awaitNoWorkers(App app) {
        app.await(
                "the engine to stop",
                () -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Stream::of)
                        .noneMatch(frame -> frame.getClassName().startsWith("org.asobiba.reversi.engine")));
    }
}
