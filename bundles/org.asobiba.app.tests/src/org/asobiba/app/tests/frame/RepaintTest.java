package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(InApp.class)
class RepaintTest {
    @Test
    void everyTileGetsItsPictureBackAfterAChangeOfTheme(App app) {
        Control tiles = app.get(app.find(Button.class, tile -> tile.getText().equals("Akeome"))::getParent);
        app.xdotool("mousemove 0 0");
        App.sleep(Duration.ofSeconds(1));
        byte[] before = Screen.pixelsOf(app, tiles);
        app.run(() -> Theme.of(tiles).change(Palette.DARK, false));
        assertThat(Arrays.equals(Screen.pixelsOf(app, tiles), before))
                .as("unchanged in the dark theme")
                .isFalse();

        app.run(() -> Theme.of(tiles).change(Palette.LIGHT, false));
        assertThat(IntStream.range(0, 30).anyMatch(attempt -> Arrays.equals(Screen.pixelsOf(app, tiles), before)))
                .as("as it was")
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"memory-solo", "reversi-classic"})
    void repaintingOnlyWhatChangedLeavesNoTrace(String id, App app) {
        GameDriver game = app.play(id, 1, id.equals("memory-solo") ? "level=easy" : "opponent=person");
        Control board = game.controller().frame().board().control();
        Autoplay player = new Autoplay(game);
        for (int move = 0; move < 8; move++) {
            player.move();
            app.keys("Right");
            App.sleep(Duration.ofMillis(60));
        }
        app.await("rest", () -> !game.controller().frame().isAnimating());
        byte[] piecemeal = Screen.pixelsOf(app, board);
        app.run(board::redraw);
        byte[] whole = Screen.pixelsOf(app, board);

        assertThat(IntStream.range(0, whole.length)
                        .map(index -> whole[index])
                        .distinct()
                        .count())
                .as("shades")
                .isGreaterThan(100);
        // A smoothed edge may be rounded differently where a clip crosses it.
        assertThat(IntStream.range(0, whole.length)
                        .filter(index -> Math.abs((whole[index] & 0xFF) - (piecemeal[index] & 0xFF)) > 24)
                        .count())
                .as("bytes that differ")
                .isZero();
    }
}
