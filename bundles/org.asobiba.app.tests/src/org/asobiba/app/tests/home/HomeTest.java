package org.asobiba.app.tests.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.app.stickers.StickerBook;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.InApp;
import org.asobiba.storage.Store;
import org.asobiba.ui.art.Sticker;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class HomeTest {
    private static final String SOLO = "memory-solo";

    @Test
    void arrowKeysMoveBetweenTilesAndOnToTheDaysDeals(App app) {
        app.run(app.find(Button.class, button -> button.getText().equals("Memory Duel"))::setFocus);

        app.keys("Right", "Right", "Right", "Right");
        awaitFocusOn(app, "Akeome");
        app.keys("Down", "Left");
        awaitFocusOn(app, "Classic Reversi");
        app.keys("Down");
        awaitFocusOn(app, "Today’s deal: ");
    }

    @Test
    void theDaysDealCountsForTheDayAndItsFirstStarWinsASticker(App app) {
        Store store = app.service(Store.class);
        InstalledGame solo = app.get(() -> app.service(GameRegistry.class).require(SOLO));
        String firstStep = solo.sheet().levels().get(0).key();
        store.settings()
                .setOptions(solo.game(), solo.sheet().atStep(solo.sheet().defaults(), firstStep));
        LocalDate day = LocalDate.now();

        app.click("Today’s deal: Memory Solo");
        Autoplay.toTheEnd(app.game(SOLO));
        app.run(app.service(Navigator.class)::showHome);

        assertThat(store.statistics().dealOfTheDay(SOLO, day)).isPresent();
        int stars = StarCounts.of(store.statistics(), solo).earned();
        assertThat(stars).isBetween(1, 3);
        app.click("Stickers, stars: " + stars);
        app.dialog("Sticker book");
        app.awaitWords("Sun | ");
        app.awaitWords("the next sticker");
    }

    @Test
    void twoStarsAtEveryStepFillTheStickerBook(App app) {
        int steps = app.get(() -> app.service(GameRegistry.class).games().stream()
                .mapToInt(installed -> installed.sheet().levels().size())
                .sum());

        assertThat(StickerBook.earned(2 * steps)).containsExactly(Sticker.values());
    }

    private static void awaitFocusOn(App app, String words) {
        app.await(
                "the focus on " + words,
                () -> app.display().getFocusControl() instanceof Button button
                        && button.getText().startsWith(words));
    }
}
