package org.asobiba.app.tests.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A lesson and a drill in the window, by keyboard. */
@ExtendWith(InApp.class)
class SchoolLessonTest {
    @Test
    void aWrongMoveIsPlayedOutAndCostsAStar(App app) {
        app.click("Reversi School");
        app.click("Lessons");
        app.click("3. Corners");
        app.awaitWords("4 to find");
        answer(app, "a1h1a8h8");
        app.type("c3");
        app.awaitWords("Now you cannot take a corner");
        app.keys("Return");
        Stream.of("h8", "a1", "a1", "e1").forEach(move -> answer(app, move));
        app.awaitWords("Lesson done");
        app.keys("Escape");
        app.find(Button.class, card -> card.isFocusControl() && "3. Corners, 2 stars".equals(card.getText()));
        assertThat(record(app)).isEqualTo(Map.of("lesson.corners", "2"));
    }

    @Test
    void aDrillFollowsTheLearnersOrientationAndKeepsItsStars(App app) {
        app.click("Reversi School");
        app.click("Openings");
        app.click("Mouse");
        app.click("Play Black");
        for (String move : List.of("c4", "d6", "e6")) {
            app.awaitWords("Hint");
            app.type(move);
        }
        app.await("the stars", () -> !record(app).isEmpty());
        assertThat(record(app)).isEqualTo(Map.of("drill.mouse.black", "3", "drills.mouse", "3"));
    }

    private static void answer(App app, String squares) {
        app.awaitWords("Hint");
        app.type(squares);
        app.awaitWords("Yes!");
        app.keys("Return");
    }

    private static Map<String, String> record(App app) {
        return app.service(Store.class).record(PersonId.FIRST, "reversi-school").entries();
    }
}
