package org.asobiba.app.tests.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.PluginFile;
import org.asobiba.storage.Store;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A puzzle, a mistake and the rating in the window. */
@ExtendWith(InApp.class)
class SchoolPracticeTest {
    @AfterEach
    void closeTabs(App app) {
        Navigator navigator = app.service(Navigator.class);
        app.run(() -> {
            while (!navigator.isAtHome()) {
                navigator.closeActive();
            }
        });
    }

    @Test
    void aWrongMoveIsExplainedAndOnlyACleanSolutionCounts(App app) {
        app.click("Reversi School");
        app.click("Puzzles");
        app.click("For you");
        app.awaitWords("Black to play and win");

        app.type("g7");
        app.awaitWords("g7 lets White take the corner h8. With g7 you lose, 27 to 37");
        app.keys("Return");
        play(app, "Try another square", "h8");
        play(app, "Keep going", "h1");
        app.awaitWords("It comes back later");
        app.keys("Return");
        play(app, "White to play and win", "h1");
        play(app, "Good move", "g2");
        app.awaitWords("2 more for the next star");

        assertThat(app.service(Store.class)
                        .record(PersonId.FIRST, "reversi-school")
                        .entries())
                .containsEntry("puzzles.solved.1", "arszts")
                .containsEntry("puzzles.missed", "7gltec@0");
    }

    @Test
    void aMistakeThatIsPutRightIsNoLongerDue(App app) {
        PluginFile file = app.service(Store.class).file(PersonId.FIRST, "reversi-mistakes", 1);
        app.run(() -> file.write(
                "mistake -XOOO-X-X-OOOXXOXXOXXOXXX-XXOXOOXX-OXXOOXXOOXXOXXXXXXOXXOOXXXXXX X - f1 h1 0 2020-01-01"));
        app.click("Reversi School");
        app.click("Your mistakes");
        app.click("For today");

        play(app, "In the game you played f1", "h1");
        app.click("Finish");

        app.awaitWords("0 of 1 learned");
        assertThat(app.get(() -> App.wordsIn(app.shell()))).doesNotContain("For today");
        assertThat(file.read(text -> text).join().orElseThrow()).contains(" f1 h1 1 ");
        app.run(() -> file.write(""));
    }

    @Test
    void theSuggestedOpponentStartsAGame(App app) {
        app.click("Reversi School");
        app.click("Your rating");
        app.awaitWords("Finish a game without help");

        app.click(app.find(Button.class, button -> button.getText().contains("Play next")));

        app.game("reversi-classic");
        app.awaitWords("Tulip");
    }

    private static void play(App app, String prompt, String square) {
        app.awaitWords(prompt);
        app.type(square);
    }
}
