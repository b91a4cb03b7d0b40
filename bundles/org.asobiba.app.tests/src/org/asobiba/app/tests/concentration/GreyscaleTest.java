package org.asobiba.app.tests.concentration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(InApp.class)
class GreyscaleTest {
    /** About the size of a card on the largest board in the smallest window. */
    private static final int WIDTH = 40;

    private static final int HEIGHT = 50;

    /** A step in grey, out of 255, that nobody could miss. */
    private static final int PLAIN_STEP = 64;

    @ParameterizedTest
    @EnumSource(Deck.class)
    void everyTwoFacesDifferPlainlyWithoutColour(Deck deck, App app) {
        List<Face> faces = Decks.facesOf(deck);
        List<int[]> greys = app.get(
                () -> faces.stream().map(face -> grey(face, app.display())).toList());
        for (int first = 0; first < faces.size(); first++) {
            for (int second = 0; second < first; second++) {
                int[] one = greys.get(first);
                int[] other = greys.get(second);
                assertThat(IntStream.range(0, one.length)
                                .filter(at -> Math.abs(one[at] - other[at]) >= PLAIN_STEP)
                                .count())
                        .as(
                                "pixels that part %s from %s",
                                faces.get(first).name().get(),
                                faces.get(second).name().get())
                        .isGreaterThan(WIDTH * HEIGHT / 50);
            }
        }
    }

    private static int[] grey(Face face, Display display) {
        Image image = new Image(display, WIDTH, HEIGHT);
        GC gc = new GC(image);
        Theme.of(display).draw(gc, new Box(0, 0, WIDTH, HEIGHT), (surface, card) -> {
            surface.fill(card, Tint.WHITE);
            face.picture().draw(surface, card);
        });
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        return IntStream.range(0, WIDTH * HEIGHT)
                .mapToObj(at -> pixels.palette.getRGB(pixels.getPixel(at % WIDTH, at / WIDTH)))
                .mapToInt(rgb -> (299 * rgb.red + 587 * rgb.green + 114 * rgb.blue) / 1000)
                .toArray();
    }
}
