package org.asobiba.app.tests.reversi;

import static org.asobiba.app.tests.reversi.Squares.awaitCell;
import static org.asobiba.app.tests.reversi.Squares.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.session.Phase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class RealtimeReversiTest {
    private static final String SLOWEST = "interval=60000";

    @Test
    void aGameAgainstTheComputerIsPlayedToItsEndByMouse(App app) {
        GameDriver game = start(app, "interval=100");
        while (!game.standing().isOver()) {
            app.await(
                    "a move or the end",
                    () -> game.standing().isOver() || Squares.legal(game).isPresent());
            Squares.legal(game).ifPresent(square -> game.click(cell(square)));
        }

        List<Integer> discs = game.standing().scores();
        app.awaitWords("Black " + discs.get(0) + ", White " + discs.get(1));
        assertThat(game.save().moves()).extracting(LoggedMove::seat).contains(0, 1);
        app.awaitWords("Play again");
    }

    @Test
    void theOriginalIsWonByKeyboardWithArrowsAndATypedSquare(App app) {
        GameDriver game = start(app, SLOWEST, "protect-last-disc=false");
        assertThat(game.cell(cell("f4"))).isEqualTo("f4, empty, legal move");
        game.pickByKeys(cell("f4"));
        app.type("C5");

        game.await(Phase.OVER);
        app.awaitWords("Black 6, White 0");
        assertThat(game.cell(cell("c5"))).isEqualTo("c5, black disc, last move");
    }

    @Test
    void takingTheLastDiscIsRefusedWithItsReasonAndCostsNothing(App app) {
        GameDriver game = start(app, SLOWEST);
        game.click(cell("f4"));
        awaitCell(game, "f4", "black disc");
        game.click(cell("c5"));

        app.awaitWords("until 32 discs are on the board");
        assertThat(game.cell(cell("c5"))).isEqualTo("c5, empty, would take the last disc");
        assertThat(game.standing().scores()).containsExactly(4, 1);
    }

    @Test
    void ofTwoPeopleBlackHasTheMouseAndWhiteTheKeyboard(App app) {
        GameDriver game = start(app, "opponent=person");
        app.type("d");
        game.click(cell("f4"));
        awaitCell(game, "f4", "black disc");
        app.type("3");

        awaitCell(game, "d3", "white disc");
        assertThat(game.save().moves()).extracting(LoggedMove::seat).containsExactly(0, 1);
    }

    @Test
    void aPauseStopsTheComputerAndPlayResumesAfterACountdown(App app) {
        GameDriver game = app.play("reversi-realtime", 1, "interval=100");
        app.keys("space");
        game.await(Phase.COUNTDOWN);
        app.keys("ctrl+p");
        game.await(Phase.PAUSED);
        App.sleep(Duration.ofMillis(200));
        app.keys("space");

        game.await(Phase.COUNTDOWN);
        assertThat(game.save().lastTick()).isZero();
    }

    private static GameDriver start(App app, String... settings) {
        GameDriver game = app.play(
                "reversi-realtime",
                1,
                Stream.concat(Stream.of("countdown=false"), Stream.of(settings)).toArray(String[]::new));
        game.await(Phase.READY);
        app.keys("space");
        game.await(Phase.PLAYING);
        return game;
    }
}
