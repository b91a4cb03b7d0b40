package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;

/** Short ways to write outlines in the square from 0 to 100. Angles are degrees, clockwise from the top. */
final class Outlines {
    static final Spot MIDDLE = new Spot(50, 50);
    private static final int ARC_STEPS = 48;

    private Outlines() {}

    /** An open line through x, y, x, y and so on. */
    static Shape line(double... xy) {
        return Shape.through(IntStream.range(0, xy.length / 2)
                .mapToObj(point -> new Spot(xy[2 * point], xy[2 * point + 1]))
                .toList());
    }

    static Shape polygon(double... xy) {
        return line(xy).closed();
    }

    /** A start, and then two handles and an end for each curve. */
    static Shape curve(double... xy) {
        Shape shape = Shape.from(xy[0], xy[1]);
        for (int at = 2; at < xy.length; at += 6) {
            shape = shape.curveTo(xy[at], xy[at + 1], xy[at + 2], xy[at + 3], xy[at + 4], xy[at + 5]);
        }
        return shape;
    }

    /** The right half as a {@link #curve}, closed by its mirror image. */
    static Shape symmetric(double... xy) {
        Shape shape = curve(xy).lineTo(100 - xy[xy.length - 2], xy[xy.length - 1]);
        for (int at = xy.length - 8; at >= 0; at -= 6) {
            shape = shape.curveTo(100 - xy[at + 4], xy[at + 5], 100 - xy[at + 2], xy[at + 3], 100 - xy[at], xy[at + 1]);
        }
        return shape.closed();
    }

    static Shape disc(double x, double y, double radius) {
        return Shape.circle(new Spot(x, y), radius);
    }

    static Shape bar(double x, double y, double width, double height) {
        return Shape.rounded(new Box(x, y, width, height), 2);
    }

    static Spot polar(double radius, double degrees) {
        double angle = Math.toRadians(degrees);
        return new Spot(50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle));
    }

    /** The spots of a path, as its parameter goes from 0 to 1. */
    static List<Spot> trace(DoubleFunction<Spot> path) {
        return IntStream.rangeClosed(0, ARC_STEPS)
                .mapToObj(step -> path.apply((double) step / ARC_STEPS))
                .toList();
    }

    /** The area between two paths, where the second runs back. */
    static Shape between(List<Spot> out, List<Spot> back) {
        return Shape.through(Stream.concat(out.stream(), back.stream()).toList())
                .closed();
    }

    static Shape star(int points, double outer, double inner) {
        return Shape.through(IntStream.range(0, 2 * points)
                        .mapToObj(corner -> polar(corner % 2 == 0 ? outer : inner, corner * 180.0 / points))
                        .toList())
                .closed();
    }

    static Shape hexagon(double radius) {
        return star(3, radius, radius);
    }

    static Shape moved(Shape shape, double across, double down) {
        return shape.fitted(new Box(across, down, 100, 100));
    }

    /** A shape and its mirror image, which must not overlap. */
    static Shape both(Shape right) {
        return right.plus(right.mapped(spot -> new Spot(100 - spot.x(), spot.y())));
    }

    /** Copies at even angles round the middle. */
    static Shape around(int count, Shape shape) {
        return repeated(count, copy -> shape.turned(360.0 * copy / count, MIDDLE));
    }

    static Shape repeated(int count, IntFunction<Shape> copy) {
        return IntStream.range(0, count).mapToObj(copy).reduce(Shape.EMPTY, Shape::plus);
    }
}
