package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.junit.jupiter.api.Test;

/** A sprite is a short cut, so it must give the pixels that drawing directly gives. */
@org.junit.jupiter.api.extension.ExtendWith(InApp.class)
class SpriteTest {
    private static final Box PLACE = new Box(13, 7, 20, 30);
    private static final Spot MIDDLE = new Spot(30, 30);
    private static final Drawing FLAG = (surface, box) -> {
        surface.fill(box.part(0, 0, 0.5, 1), Tint.RED);
        surface.fill(box.part(0.5, 0, 0.5, 0.5), Tint.BLUE);
    };

    @Test
    void itLiesWhereItIsPutAndKeepsItsHoles(App app) {
        compare(app, (surface, flag) -> flag.run());
    }

    @Test
    void itTurnsWithATransform(App app) {
        compare(app, (surface, flag) -> surface.transformed(MIDDLE, 1, 1, 180, flag));
    }

    @Test
    void itStaysInsideAClipAndLeavesTheClipInPlace(App app) {
        compare(
                app,
                (surface, flag) -> surface.clipped(Shape.circle(MIDDLE, 14), () -> {
                    flag.run();
                    surface.fill(new Box(0, 34, 60, 26), Tint.GREEN);
                }));
    }

    @Test
    void itFades(App app) {
        compare(app, (surface, flag) -> surface.faded(0.5, flag));
    }

    private static void compare(App app, BiConsumer<Surface, Runnable> scene) {
        int[] direct = pixels(app, (surface, box) -> scene.accept(surface, () -> FLAG.draw(surface, PLACE)));
        Drawing withSprite = (surface, box) -> scene.accept(surface, () -> surface.sprite(FLAG, PLACE, FLAG));
        assertAlike(direct, pixels(app, withSprite));
        assertAlike(direct, uncachedPixels(app, withSprite));
    }

    @Test
    void withoutTheCacheItIsStillCutOffAtItsEdges(App app) {
        Drawing overflowing = (surface, box) -> FLAG.draw(surface, box.scaled(3));
        Drawing nested = (surface, box) -> {
            surface.sprite("outer", PLACE, (outer, whole) -> {
                outer.sprite("inner", whole.part(0, 0, 1, 0.5), overflowing);
                outer.fill(new Box(-10, 20, 60, 40), Tint.GREEN);
            });
            surface.fill(new Box(50, 50, 10, 10), Tint.BLUE);
        };
        assertAlike(pixels(app, nested), uncachedPixels(app, nested));
    }

    private static void assertAlike(int[] expected, int[] actual) {
        assertThat(IntStream.range(0, expected.length)
                        .filter(at -> Math.abs(expected[at] - actual[at]) > 2)
                        .count())
                .as("bytes that differ")
                .isZero();
    }

    /** As macOS draws. */
    private static int[] uncachedPixels(App app, Drawing drawing) {
        System.setProperty("asobiba.noSpriteCache", "true");
        try {
            return pixels(app, drawing);
        } finally {
            System.clearProperty("asobiba.noSpriteCache");
        }
    }

    private static int[] pixels(App app, Drawing drawing) {
        ImageData data = app.get(() -> {
            Image image = new Image(app.display(), 60, 60);
            GC gc = new GC(image);
            Theme.of(app.display()).draw(gc, new Box(0, 0, 60, 60), drawing);
            gc.dispose();
            ImageData drawn = image.getImageData();
            image.dispose();
            return drawn;
        });
        return IntStream.range(0, data.data.length)
                .map(at -> data.data[at] & 0xFF)
                .toArray();
    }
}
