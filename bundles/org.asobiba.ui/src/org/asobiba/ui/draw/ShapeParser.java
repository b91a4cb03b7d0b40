package org.asobiba.ui.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads one shape, in the notation that {@link ArtFile} describes. */
final class ShapeParser {
    private final String[] words;
    private int next;
    private Shape shape = Shape.EMPTY;
    private Spot pen = new Spot(0, 0);

    private ShapeParser(String text) {
        words = text.strip().replaceAll("([MLQC])", "$1 ").split(" +");
    }

    /** The shape and its copies. They are kept apart, as a mirror image would cut a hole where it overlaps. */
    static List<Shape> parse(String text) {
        ShapeParser parser = new ShapeParser(text);
        List<Shape> shapes = List.of();
        while (parser.next < parser.words.length) {
            shapes = parser.step(shapes);
        }
        return shapes;
    }

    private List<Shape> step(List<Shape> shapes) {
        String word = words[next++];
        List<Shape> result = new ArrayList<>();
        switch (word) {
            case "turn" -> {
                double degrees = number();
                shapes.forEach(
                        one -> result.add(one.turned(degrees, one.bounds().centre())));
            }
            case "spin" -> {
                double copies = number();
                Spot about = spot();
                for (int copy = 0; copy < copies; copy++) {
                    double degrees = 360 * copy / copies;
                    shapes.forEach(one -> result.add(one.turned(degrees, about)));
                }
            }
            case "repeat" -> {
                double copies = number();
                Spot gap = spot();
                for (int copy = 0; copy < copies; copy++) {
                    Box place = new Box(gap.x() * copy, gap.y() * copy, 100, 100);
                    shapes.forEach(one -> result.add(one.fitted(place)));
                }
            }
            case "mirror" -> {
                result.addAll(shapes);
                shapes.forEach(one -> result.add(one.mapped(spot -> new Spot(100 - spot.x(), spot.y()))));
            }
            default -> {
                shape = extended(word);
                result.add(shape);
            }
        }
        return result;
    }

    private Shape extended(String word) {
        return switch (word) {
            case "M" -> shape.plus(Shape.from(moveOn().x(), pen.y()));
            case "L" -> shape.lineTo(moveOn().x(), pen.y());
            case "Q" -> quadratic(pen, spot(), moveOn());
            case "C" -> cubic(spot(), spot(), moveOn());
            case "Z" -> shape.closed();
            case "circle" -> Shape.circle(spot(), number());
            case "oval" -> Shape.oval(Box.around(spot(), 2 * number(), 2 * number()));
            case "rect" -> Shape.rounded(new Box(number(), number(), number(), number()), number());
            case "star" -> star(spot(), number(), number(), (int) number());
            default -> throw new IllegalArgumentException("Unknown word " + word + " in " + String.join(" ", words));
        };
    }

    private Shape quadratic(Spot start, Spot handle, Spot end) {
        return cubic(start.toward(handle, 2.0 / 3), end.toward(handle, 2.0 / 3), end);
    }

    private Shape cubic(Spot first, Spot second, Spot end) {
        return shape.curveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }

    private static Shape star(Spot centre, double outer, double inner, int points) {
        return Shape.through(IntStream.range(0, 2 * points)
                        .mapToObj(corner -> {
                            double reach = corner % 2 == 0 ? outer : inner;
                            double angle = Math.PI * corner / points;
                            return new Spot(centre.x() + reach * Math.sin(angle), centre.y() - reach * Math.cos(angle));
                        })
                        .toList())
                .closed();
    }

    private Spot moveOn() {
        pen = spot();
        return pen;
    }

    private Spot spot() {
        return new Spot(number(), number());
    }

    private double number() {
        return Double.parseDouble(words[next++]);
    }
}
