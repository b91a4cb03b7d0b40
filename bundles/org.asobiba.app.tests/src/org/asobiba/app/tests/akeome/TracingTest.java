package org.asobiba.app.tests.akeome;

import static org.asobiba.app.tests.akeome.Wells.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.session.Phase;
import org.junit.jupiter.api.Test;

@org.junit.jupiter.api.extension.ExtendWith(InApp.class)
class TracingTest {
    /** A zigzag word on the left and a straight one on the right, among wrong balls. */
    private static final String ROWS = "42444444/14341234";

    /** Drags from the first letter of the zigzag word, a link at a time, and keeps the button down. */
    private static void dragZigzag(GameDriver game, int links) {
        List<Integer> cells = List.of(at(0, 9), at(1, 8), at(2, 9));
        for (int link = 0; link < links; link++) {
            game.app().xdotool(game.moveTo(cells.get(link)) + (link == 0 ? " mousedown 1" : ""));
            Wells.awaitLinks(game, link + 1);
        }
    }

    @Test
    void aDragWithDiagonalsScoresAYearAndItsGoldClearsTheBottomRows(App app) {
        GameDriver game = Wells.open(app, ROWS);
        dragZigzag(game, 3);
        assertThat(game.cell(at(1, 8))).isEqualTo("row 9, column 2, け, linked, 2 of 4");
        app.xdotool(game.moveTo(at(3, 9)) + " mouseup 1");

        Wells.awaitYears(game, 1);
        app.await("an empty well", () -> Wells.view(game).well().balls().isEmpty());
    }

    @Test
    void aFastDragCountsTheBallsThatItsEventsSkip(App app) {
        GameDriver game = Wells.open(app, ROWS);
        game.drag(at(4, 9), at(7, 9));
        Wells.awaitYears(game, 1);
    }

    @Test
    void clicksScoreAYearHoweverFastAndEvenIfOneIsDoubled(App app) {
        GameDriver game = Wells.open(app, ROWS);
        game.click(at(0, 9), at(1, 8), at(1, 8), at(2, 9), at(3, 9));
        Wells.awaitYears(game, 1);
    }

    @Test
    void theCursorAndTheDirectionKeysEachScoreAYear(App app) {
        GameDriver game = Wells.open(app, ROWS, "sweep-tick=100", "vanish-tick=101");
        game.pickByKeys(at(4, 9));
        app.keys("Right", "space", "Right", "Return", "Right", "space");
        Wells.awaitYears(game, 1);

        app.keys("f", "e", "c", "BackSpace", "c", "d");
        Wells.awaitYears(game, 2);
    }

    @Test
    void releaseLeavingTheWindowAndAPauseEachCancelADragAndTheNextClickStartsClean(App app) {
        GameDriver game = Wells.open(app, ROWS);
        dragZigzag(game, 2);
        app.xdotool("mouseup 1");
        Wells.awaitLinks(game, 0);

        dragZigzag(game, 2);
        int beyond = app.get(() -> app.shell().getBounds().y + app.shell().getBounds().height) + 100;
        app.xdotool("mousemove 0 " + beyond);
        Wells.awaitLinks(game, 0);
        app.xdotool(game.moveTo(at(4, 9)) + " mouseup 1");

        dragZigzag(game, 2);
        app.run(() -> game.host().live().orElseThrow().pause());
        Wells.awaitLinks(game, 0);
        app.xdotool("mouseup 1 key space");
        game.await(Phase.PLAYING);

        game.click(at(4, 9), at(5, 9), at(6, 9), at(7, 9));
        Wells.awaitYears(game, 1);
    }
}
