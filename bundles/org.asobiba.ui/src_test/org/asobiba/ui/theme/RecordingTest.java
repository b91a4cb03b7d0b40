package org.asobiba.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.Dice;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.junit.jupiter.api.Test;

class RecordingTest {
    private static final Box LEFT = new Box(0, 0, 10, 10);
    private static final Box RIGHT = new Box(100, 0, 10, 10);
    /** No test here measures words. */
    private static final Surface NO_RULER = (Surface) Proxy.newProxyInstance(
            Surface.class.getClassLoader(), new Class<?>[] {Surface.class}, (proxy, method, arguments) -> null);

    @Test
    void aFrameDrawnAgainWithFreshObjectsHasNoDamage() {
        Consumer<Surface> scene = surface -> surface.clipped(Shape.oval(RIGHT), () -> {
            surface.fill(Shape.rounded(LEFT, 2), Tint.GOLD.faded(0.5));
            surface.write(locale -> "same", RIGHT, Lettering.of(8, Tint.INK.mixed(Tint.RED, 0.2)));
        });

        assertThat(damage(scene, scene)).isEmpty();
    }

    @Test
    void onlyWhatChangedIsDamagedEvenInsideAGroup() {
        Function<Tint, Consumer<Surface>> scene = tint -> surface -> surface.faded(0.5, () -> {
            surface.fill(LEFT, Tint.RED);
            surface.fill(RIGHT, tint);
        });

        assertThat(damage(scene.apply(Tint.BLUE), scene.apply(Tint.GOLD))).containsOnly(RIGHT.inset(-3));
    }

    @Test
    void aTransformedMarkIsDamagedWhereItLands() {
        List<Box> damage = damage(
                surface -> {},
                surface -> surface.transformed(new Spot(0, 0), 2, 2, 90, () -> surface.fill(RIGHT, Tint.RED)));

        assertThat(damage).singleElement().matches(box -> box.contains(new Spot(-10, 210)) && box.width() < 40);
    }

    @Test
    void aLargeOutlineIsDamagedAllAlongItsWayButNotInside() {
        Box board = new Box(10, 10, 800, 600);
        Shape open = Shape.from(10, 10).lineTo(810, 10).lineTo(810, 610).lineTo(10, 610);

        for (Shape outline : List.of(Shape.rounded(board, 20), open.closed())) {
            List<Box> damage = damage(surface -> {}, surface -> surface.stroke(outline, Tint.RED, 12));

            assertThat(List.of(
                            new Spot(400, 4),
                            new Spot(816, 300),
                            new Spot(400, 616),
                            new Spot(4, 300),
                            new Spot(14, 14)))
                    .allMatch(spot -> damage.stream().anyMatch(box -> box.contains(spot)));
            assertThat(damage).noneMatch(box -> box.contains(board.centre()));
        }
    }

    /** Whatever is added, dropped or reordered, each place outside the damage keeps the same stack of calls. */
    @Property(seed = "1", tries = 500)
    void whatIsNotDamagedLooksTheSame(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Supplier<List<DrawCall>> frame =
                () -> Stream.generate(() -> new DrawCall(dice.nextInt(2), LEFT.moved(20 * dice.nextInt(5), 0)))
                        .limit(dice.nextInt(9))
                        .toList();
        List<DrawCall> before = frame.get();
        List<DrawCall> after = frame.get();
        List<Box> damage = DrawCall.differences(before, after);

        assertThat(after.stream()
                        .filter(mark -> !damage.contains(mark.bounds()))
                        .toList())
                .isEqualTo(before.stream()
                        .filter(mark -> !damage.contains(mark.bounds()))
                        .toList());
    }

    @Test
    void playingLeavesOutWhatIsNotWanted() {
        Recording scene = recorded(surface -> List.of(LEFT, RIGHT).forEach(box -> surface.fill(box, Tint.RED)));

        assertThat(recorded(surface -> scene.play(surface, box -> box.x() > 50)).calls())
                .containsExactly(scene.calls().get(1));
    }

    private static List<Box> damage(Consumer<Surface> before, Consumer<Surface> after) {
        return DrawCall.differences(recorded(before).calls(), recorded(after).calls());
    }

    private static Recording recorded(Consumer<Surface> scene) {
        Recording recording = new Recording(NO_RULER, Palette.LIGHT);
        scene.accept(recording);
        return recording;
    }
}
