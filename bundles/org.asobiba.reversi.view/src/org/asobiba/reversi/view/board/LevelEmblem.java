package org.asobiba.reversi.view.board;

import static org.asobiba.ui.draw.Tint.BLACK;
import static org.asobiba.ui.draw.Tint.BLUE;
import static org.asobiba.ui.draw.Tint.CYAN;
import static org.asobiba.ui.draw.Tint.GREEN;
import static org.asobiba.ui.draw.Tint.NIGHT;
import static org.asobiba.ui.draw.Tint.ORANGE;
import static org.asobiba.ui.draw.Tint.PINK;
import static org.asobiba.ui.draw.Tint.PURPLE;
import static org.asobiba.ui.draw.Tint.WHITE;
import static org.asobiba.ui.draw.Tint.YELLOW;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** What the levels are named after: ever higher things in the classic game, and ever faster ones in real time. */
public enum LevelEmblem implements Drawing {
    ACORN(
            fill(
                    ORANGE.mixed(BLACK, 0.2),
                    Shape.from(26, 42)
                            .curveTo(22, 70, 36, 86, 50, 94)
                            .curveTo(64, 86, 78, 70, 74, 42)
                            .closed()),
            line(brown(), 6, 50, 24, 55, 10),
            fill(brown(), Shape.from(20, 48).curveTo(18, 12, 82, 12, 80, 48).closed()),
            line(WHITE.faded(0.5), 4, 35, 57, 39, 71)),
    SPROUT(
            line(GREEN, 6, 50, 84, 50, 48),
            fill(leaf(), Shape.from(50, 54).curveTo(24, 60, 10, 44, 8, 24).curveTo(32, 20, 50, 30, 50, 54)),
            fill(leaf(), Shape.from(50, 48).curveTo(76, 54, 90, 38, 92, 16).curveTo(68, 12, 50, 24, 50, 48)),
            fill(brown(), Shape.from(20, 94).curveTo(30, 72, 70, 72, 80, 94).closed())),
    TULIP(
            line(GREEN, 5, 50, 94, 50, 50),
            fill(
                    leaf(),
                    Shape.from(50, 94)
                            .curveTo(28, 92, 20, 76, 18, 58)
                            .curveTo(36, 64, 46, 76, 50, 94)
                            .curveTo(54, 76, 64, 64, 82, 58)
                            .curveTo(80, 76, 72, 92, 50, 94)),
            fill(
                    PINK,
                    Shape.from(28, 10)
                            .lineTo(40, 22)
                            .lineTo(50, 6)
                            .lineTo(60, 22)
                            .lineTo(72, 10)
                            .curveTo(84, 72, 16, 72, 28, 10))),
    TREE(
            block(brown(), 43, 55, 14, 41, 3),
            disc(GREEN, 28, 50, 20),
            disc(GREEN, 72, 50, 20),
            disc(GREEN, 50, 34, 29),
            disc(ORANGE, 38, 30, 5),
            disc(ORANGE, 64, 40, 5),
            disc(ORANGE, 28, 54, 5)),
    MOUNTAIN(
            polygon(GREEN, 44, 92, 78, 42, 108, 92),
            polygon(BLUE, -8, 92, 40, 10, 88, 92),
            polygon(WHITE, 40, 10, 57, 39, 47, 34, 40, 43, 33, 34, 23, 39)),
    CLOUD(disc(WHITE, 40, 42, 24), disc(WHITE, 68, 50, 18), block(WHITE, 0, 48, 100, 32, 16)),
    RAINBOW(
            arch(PINK, 50),
            arch(ORANGE, 42),
            arch(YELLOW, 34),
            arch(GREEN, 26),
            arch(BLUE, 18),
            block(WHITE, -10, 70, 48, 18, 9),
            block(WHITE, 62, 70, 48, 18, 9)),
    MOON(
            fill(
                    YELLOW,
                    Shape.from(56, 8)
                            .curveTo(-4, 10, -2, 94, 54, 92)
                            .curveTo(68, 91, 78, 85, 86, 74)
                            .curveTo(42, 84, 24, 32, 56, 8)),
            disc(WHITE, 76, 26, 4),
            disc(WHITE, 92, 48, 3),
            disc(WHITE, 66, 50, 2.5)),
    SUN(
            fill(
                    ORANGE,
                    IntStream.range(0, 12)
                            .mapToObj(ray ->
                                    outline(42, 22, 50, 0, 58, 22).closed().turned(30 * ray, new Spot(50, 50)))
                            .reduce(Shape.EMPTY, Shape::plus)),
            disc(ORANGE, 50, 50, 30),
            disc(YELLOW, 50, 50, 27),
            disc(BLACK, 40, 45, 3),
            disc(BLACK, 60, 45, 3),
            new Layer(Shape.from(39, 57).curveTo(44, 66, 56, 66, 61, 57), BLACK, 3)),
    GALAXY(
            fill(PURPLE.faded(0.45), Shape.oval(new Box(4, 12, 92, 76))),
            arm(CYAN, 0),
            arm(PINK, 180),
            disc(YELLOW, 50, 50, 13),
            disc(WHITE, 50, 50, 8),
            disc(WHITE, -6, 14, 3),
            disc(WHITE, 106, 84, 3),
            disc(YELLOW, 102, 10, 2.5)),
    BALLOON(
            new Layer(Shape.from(50, 70).curveTo(38, 82, 62, 86, 48, 98), BLACK, 2.5),
            polygon(PINK, 50, 62, 57, 73, 43, 73),
            fill(PINK, Shape.oval(new Box(23, 2, 54, 65))),
            line(WHITE.faded(0.6), 5, 34, 28, 40, 16)),
    BOAT(
            polygon(WHITE, 54, 4, 90, 62, 54, 62),
            polygon(YELLOW, 47, 16, 47, 62, 16, 62),
            line(brown(), 4, 51, 4, 51, 70),
            polygon(brown(), 8, 68, 94, 68, 78, 88, 24, 88),
            block(BLUE, -4, 83, 108, 11, 5)),
    BICYCLE(
            ring(20, 66),
            ring(80, 66),
            line(PURPLE, 5, 20, 66, 38, 38, 70, 38, 48, 66, 20, 66),
            line(PURPLE, 5, 48, 66, 35, 28),
            line(PURPLE, 5, 80, 66, 66, 20),
            line(BLACK, 6, 27, 27, 43, 27),
            line(BLACK, 5, 58, 18, 72, 20)),
    CAR(
            block(ORANGE, 20, 22, 56, 44, 17),
            block(ORANGE, -2, 46, 104, 29, 11),
            block(WHITE, 28, 30, 18, 17, 5),
            block(WHITE, 50, 30, 18, 17, 5),
            disc(YELLOW, 95, 56, 4),
            disc(BLACK, 24, 75, 13),
            disc(BLACK, 76, 75, 13),
            disc(WHITE, 24, 75, 5),
            disc(WHITE, 76, 75, 5)),
    TRAIN(
            line(BLACK, 4, 34, 80, 20, 97),
            line(BLACK, 4, 66, 80, 80, 97),
            line(BLACK, 3, 40, 3, 50, 12, 60, 3),
            block(GREEN, 18, 11, 64, 73, 13),
            block(WHITE, 26, 22, 22, 25, 4),
            block(WHITE, 52, 22, 22, 25, 4),
            block(YELLOW, 18, 53, 64, 6, 0),
            disc(WHITE, 32, 70, 5),
            disc(WHITE, 68, 70, 5)),
    ROCKET(
            polygon(ORANGE, 39, 72, 50, 100, 61, 72),
            polygon(YELLOW, 44, 72, 50, 89, 56, 72),
            polygon(PINK, 50, 34, 78, 66, 78, 82, 50, 66, 22, 82, 22, 66),
            fill(
                    WHITE,
                    Shape.from(50, 0)
                            .curveTo(72, 20, 70, 52, 63, 74)
                            .lineTo(37, 74)
                            .curveTo(30, 52, 28, 20, 50, 0)),
            disc(BLUE, 50, 34, 9),
            disc(CYAN, 50, 34, 6));

    private final List<Layer> layers;

    LevelEmblem(Layer... layers) {
        this.layers = List.of(layers);
    }

    /** Draws it in a square. Wide things reach a little past its sides. */
    @Override
    public void draw(Surface surface, Box box) {
        for (Layer layer : layers) {
            if (layer.width() == 0) {
                surface.fill(layer.shape().fitted(box), layer.paint());
            } else {
                surface.stroke(layer.shape().fitted(box), layer.paint(), layer.width() * box.size() / 100);
            }
        }
    }

    /** The backdrop on which it stands out. */
    Paint sky() {
        return this == MOON || this == GALAXY || this == ROCKET ? NIGHT : CYAN.mixed(WHITE, this == CLOUD ? 0.2 : 0.62);
    }

    private static Paint brown() {
        return ORANGE.mixed(BLACK, 0.55);
    }

    private static Paint leaf() {
        return GREEN.mixed(YELLOW, 0.22);
    }

    private static Layer fill(Paint paint, Shape shape) {
        return new Layer(shape, paint, 0);
    }

    private static Layer disc(Paint paint, double x, double y, double radius) {
        return fill(paint, Shape.circle(new Spot(x, y), radius));
    }

    private static Layer ring(double x, double y) {
        return new Layer(Shape.circle(new Spot(x, y), 20), BLACK, 5);
    }

    private static Layer block(Paint paint, double x, double y, double width, double height, double corner) {
        return fill(paint, Shape.rounded(new Box(x, y, width, height), corner));
    }

    private static Layer arch(Paint paint, double radius) {
        double top = 76 - radius * 1.5;
        return new Layer(
                Shape.from(50 - radius, 76).curveTo(50 - radius, top, 50 + radius, top, 50 + radius, 76), paint, 9);
    }

    /** One arm of a spiral about the middle. */
    private static Layer arm(Paint paint, double degrees) {
        Shape arm = Shape.from(50, 42).curveTo(76, 36, 84, 62, 58, 73).curveTo(36, 82, 6, 74, 4, 46);
        return new Layer(arm.turned(degrees, new Spot(50, 50)), paint, 8);
    }

    private static Layer polygon(Paint paint, double... points) {
        return fill(paint, outline(points).closed());
    }

    private static Layer line(Paint paint, double width, double... points) {
        return new Layer(outline(points), paint, width);
    }

    /** A line through points, given as x, y, x, y and so on. */
    private static Shape outline(double... points) {
        return Shape.through(IntStream.range(0, points.length / 2)
                .mapToObj(point -> new Spot(points[2 * point], points[2 * point + 1]))
                .toList());
    }

    /** A shape in a square of 100, which is filled if the width of its line is 0. */
    private record Layer(Shape shape, Paint paint, double width) {}
}
