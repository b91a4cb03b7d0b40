package org.asobiba.reversi.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.reversi.preferences.ClassicGame;
import org.asobiba.reversi.preferences.RealtimeGame;
import org.asobiba.reversi.view.classic.ClassicView;
import org.asobiba.reversi.view.realtime.RealtimeView;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.GameView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.junit.jupiter.api.Test;

class ChoicePicturesTest {
    @Test
    void everyStepHasAPictureOfItsOwnEvenAfterAGameForTwo() {
        assertThat(steps(new ClassicGame(), new ClassicView())).hasSize(10).doesNotHaveDuplicates();
        assertThat(steps(new RealtimeGame(), new RealtimeView())).hasSize(6).doesNotHaveDuplicates();
    }

    private static Stream<List<Object>> steps(Game<?, ?, ?> game, GameView view) {
        Options twoPeople = Options.NONE.withText(game.sheet().option("opponent"), "person");
        return game.sheet().levels().stream()
                .map(level -> shapes(view.picture(Picker.LEVEL, game.sheet().atStep(twoPeople, level.key()))
                        .orElseThrow()));
    }

    private static List<Object> shapes(Drawing drawing) {
        RecordingSurface surface = RecordingSurface.of(drawing, new Box(0, 0, 120, 90));
        return List.of(surface.fills(), surface.strokes(), surface.spriteKeys(), surface.words(Locale.ENGLISH));
    }
}
