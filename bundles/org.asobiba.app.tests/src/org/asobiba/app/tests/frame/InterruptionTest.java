package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.Phase;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players report of similar games when play is interrupted, for every game. */
@ExtendWith(InApp.class)
class InterruptionTest {
    private static final Duration A_FEW_TICKS = Duration.ofMillis(220);

    static Stream<String> games() {
        return Stream.of("memory-duel", "memory-party", "memory-solo", "akeome", "reversi-realtime", "reversi-classic");
    }

    @ParameterizedTest
    @MethodSource("games")
    void pauseHidesTheBoardAndTheClickThatEndsItPlaysNothing(String id, App app) {
        GameDriver game = underWay(app, id);
        String firstCell = game.moveTo(0);
        app.keys("ctrl+p");
        game.await(Phase.PAUSED);
        List<LoggedMove> before = movesOfSeatOne(game);

        assertThat(app.get(() -> game.controller().frame().board().grid())).isEmpty();
        app.xdotool(firstCell + " click --delay 0 1");
        game.await(Phase.PLAYING);
        assertThat(movesOfSeatOne(game)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"akeome", "reversi-realtime"})
    void switchingTabsStopsTheClockAndEveryTimer(String id, App app) {
        GameDriver game = underWay(app, id);
        app.keys("ctrl+shift+h");
        game.await(Phase.PAUSED);
        SavedGame before = game.save();
        App.sleep(A_FEW_TICKS);

        assertThat(game.save()).isEqualTo(before);
        app.await("the frames to stop", () -> !game.controller().frame().isAnimating());
        app.keys("ctrl+Next");
        assertThat(app.game(id).save()).isEqualTo(before);
    }

    @Test
    void newGameLeavesAGameThatCanBeBroughtBack(App app) {
        GameDriver game = underWay(app, "memory-solo");
        new Autoplay(game).move();
        SavedGame old = game.save();
        app.keys("ctrl+n");
        app.await("a new game", () -> !game.save().playthrough().equals(old.playthrough()));
        App.sleep(A_FEW_TICKS);
        assertThat(game.save().moves()).isEmpty();

        app.keys("ctrl+shift+n");
        app.await("the old game", () -> game.save().playthrough().equals(old.playthrough()));
        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
        assertThat(game.save().moves().subList(0, old.moves().size())).isEqualTo(old.moves());
    }

    @Test
    void minimisingPauses(App app) {
        GameDriver game = underWay(app, "akeome");
        app.xdotool("getactivewindow windowminimize");

        game.await(Phase.PAUSED);
    }

    @Test
    void anOpenMenuStopsTheClockUntilItCloses(App app) {
        GameDriver game = underWay(app, "akeome");
        app.keys("alt+g");
        game.await(Phase.PAUSED);
        app.keys("Escape");
        game.await(Phase.PLAYING);

        app.keys("alt+g");
        game.await(Phase.PAUSED);
        app.keys("p");
        App.sleep(A_FEW_TICKS.multipliedBy(2));
        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void anUntimedReversiBoardStaysVisibleBehindADialog(App app) {
        GameDriver game = underWay(app, "reversi-classic");
        app.keys("F1");
        app.dialog("How to play");
        assertThat(game.phase()).isEqualTo(Phase.PLAYING);
        assertThat(game.grid().cells()).isEqualTo(64);
    }

    @Test
    void anyUnfinishedGameIsBroughtBackFromTheList(App app) {
        SavedGame first = underWay(app, "memory-solo").save();
        new Autoplay(app.play("memory-solo", 5)).move();
        GameDriver game = app.play("memory-solo", 4);
        app.keys("ctrl+b");
        Shell list = app.dialog("Unfinished games");
        app.click(app.get(() ->
                App.visibleIn(list).filter(Button.class::isInstance).toList().get(1)));
        app.await("the first game", () -> game.save().playthrough().equals(first.playthrough()));
    }

    @Test
    void aDialogPauses(App app) {
        GameDriver game = underWay(app, "akeome");
        app.keys("F1");
        app.dialog("How to play");

        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aGameThatStartsBehindADialogTakesTheKeyboardOnlyAfterIt(App app) {
        app.keys("F1");
        Shell help = app.dialog("How to play");
        app.run(() -> app.service(Navigator.class)
                .open(app.service(GameRegistry.class).require("memory-solo")));
        App.sleep(A_FEW_TICKS);

        assertThat(app.get(app.display()::getActiveShell)).isSameAs(help);
        app.keys("Escape");
        app.game("memory-solo");
    }

    @Test
    void theResultWaitsInThePartWhileTheWindowIsMinimised(App app) {
        GameDriver game = app.play("memory-solo", 1, "level=easy");
        Autoplay.toTheEnd(game);
        String result = game.status();
        app.xdotool("getactivewindow windowminimize");
        app.await("the window to be minimised", app.shell()::getMinimized);
        app.launch(new WindowRequest.Home());
        app.awaitNoDialog();

        assertThat(game.phase()).isEqualTo(Phase.OVER);
        app.awaitWords(result);
        app.awaitWords("Play again");
    }

    private static GameDriver underWay(App app, String id) {
        String[] settings = switch (id) {
            case "reversi-realtime" -> new String[] {"countdown=false"};
            case "akeome" -> new String[] {"wave-ticks=8", "tick-ms=20", "rows=16"};
            default -> new String[0];
        };
        GameDriver game = Autoplay.started(app.play(id, 3, settings));
        Autoplay player = new Autoplay(game);
        app.await("a first move", () -> {
            player.move();
            return !movesOfSeatOne(game).isEmpty();
        });
        return game;
    }

    private static List<LoggedMove> movesOfSeatOne(GameDriver game) {
        return game.save().moves().stream().filter(move -> move.seat() == 0).toList();
    }
}
