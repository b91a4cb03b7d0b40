package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.Game;
import org.asobiba.session.Phase;
import org.asobiba.storage.Store;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class FrameTest {
    private static final String SOLO = "memory-solo";

    @Test
    void oneClickOnATileStartsItsGameWithLinesOnHowToPlay(App app) {
        app.click("Memory Solo");
        GameDriver game = app.game(SOLO);

        assertThat(game.phase()).isEqualTo(Phase.PLAYING);
        app.awaitWords(game.controller().installed().view().howToPlay().get());
    }

    @Test
    void aGameOpensFromHomeByKeyboardAlone(App app) {
        Button first = app.find(Button.class, button -> button.getText().equals("Memory Duel"));
        app.run(first::setFocus);
        app.keys("Tab", "Tab", "space");

        assertThat(app.game(SOLO).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void tabLeavesTheBoardAndReachesEveryButton(App app) {
        app.play(SOLO, 1);
        Set<String> reached = new HashSet<>();
        for (int press = 0; press < 8; press++) {
            app.keys("Tab");
            reached.add(
                    app.get(() -> app.display().getFocusControl() instanceof Button button ? button.getText() : ""));
        }

        assertThat(reached).contains("Pause", "Snowflake", "New game");
    }

    @Test
    void theFullWidthSpaceOfAJapaneseInputMethodPicksACard(App app) {
        GameDriver game = app.play(SOLO, 1);
        Event key = new Event();
        key.character = '\u3000';
        app.keys("Right");
        app.run(() -> game.controller().frame().board().control().notifyListeners(SWT.KeyDown, key));

        assertThat(game.cell(0)).contains("face down");
        assertThat(game.cell(1)).doesNotContain("face down");
    }

    @Test
    void theLevelMenuStartsAGameAtThatLevelAndRemembersIt(App app) {
        GameDriver game = app.play(SOLO, 1);
        app.keys("alt+l");
        App.sleep(Duration.ofMillis(300));
        app.keys("Home", "Return");
        app.awaitWords("Blossom");

        assertThat(game.save().deal()).hasSize(4);
        Game<?, ?, ?> solo = game.controller().installed().game();
        assertThat(solo.sheet().levelOf(app.service(Store.class).settings().options(solo)))
                .isEqualTo("cards-4");
    }

    @Test
    void anAmpersandInANameIsShownAsItIs(App app) {
        app.play("memory-party", 1, "name-1=Tom & Jo");

        Label status = app.find(Label.class, label -> label.getText().contains("Tom"));
        assertThat(app.get(status::getText)).contains("Tom && Jo");
    }

    @Test
    void aFinishedGameIsWatchedSteppedAndLeft(App app) {
        GameDriver game = app.play(SOLO, 1, "level=easy");
        Autoplay.toTheEnd(game);
        int steps = game.save().moves().size();
        app.click("Replay");
        app.awaitWords("Replay: step");
        app.click("Pause");
        Scale slider = app.find(Scale.class, any -> true);
        app.run(slider::setFocus);

        app.keys("End");
        app.await("the end", () -> game.standing().isOver());
        app.click("One step back");
        app.awaitWords("step " + (steps - 1) + " of " + steps);
        assertThat(game.standing().isOver()).isFalse();
        app.click("One step forward");
        app.await("the end again", () -> game.standing().isOver());
        app.click("Close");
        game.await(Phase.PLAYING);
        assertThat(game.save().moves()).isEmpty();
    }
}
