package org.asobiba.ui.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable outline of lines and curves. Art is usually drawn once in a square of 100 by 100 and then
 * {@link #fitted} to a box. Where parts overlap, one drawn the other way round cuts a hole.
 */
public final class Shape {
    /** No outline at all. */
    public static final Shape EMPTY = new Shape(List.of());

    /** The share of a radius at which the handles of a cubic curve make a quarter circle. */
    private static final double ROUND = 0.5522847498;

    private static final double ART_SIZE = 100;

    /** Each segment has one spot for a line, three for a curve, and none to close. */
    private final List<Segment> segments;

    private Shape(List<Segment> segments) {
        this.segments = segments;
    }

    /** An outline that begins at a point. */
    public static Shape from(double x, double y) {
        return new Shape(List.of(new Segment(true, List.of(new Spot(x, y)))));
    }

    /** An open line through spots. Close it for a polygon. */
    public static Shape through(List<Spot> spots) {
        return new Shape(IntStream.range(0, spots.size())
                .mapToObj(index -> new Segment(index == 0, List.of(spots.get(index))))
                .toList());
    }

    /** A rectangle with round corners. */
    public static Shape rounded(Box box, double radius) {
        double corner = Math.min(radius, box.size() / 2);
        return rounded(box, corner, corner);
    }

    /** The ellipse that fills a box. */
    public static Shape oval(Box box) {
        return rounded(box, box.width() / 2, box.height() / 2);
    }

    /** A circle. */
    public static Shape circle(Spot centre, double radius) {
        return oval(Box.around(centre, 2 * radius, 2 * radius));
    }

    private static Shape rounded(Box box, double across, double down) {
        double left = box.x();
        double top = box.y();
        double right = box.right();
        double bottom = box.bottom();
        double dx = across * (1 - ROUND);
        double dy = down * (1 - ROUND);
        return from(left + across, top)
                .lineTo(right - across, top)
                .curveTo(right - dx, top, right, top + dy, right, top + down)
                .lineTo(right, bottom - down)
                .curveTo(right, bottom - dy, right - dx, bottom, right - across, bottom)
                .lineTo(left + across, bottom)
                .curveTo(left + dx, bottom, left, bottom - dy, left, bottom - down)
                .lineTo(left, top + down)
                .curveTo(left, top + dy, left + dx, top, left + across, top)
                .closed();
    }

    /** Goes on with a straight line. */
    public Shape lineTo(double x, double y) {
        return then(new Spot(x, y));
    }

    /** Goes on with a cubic curve, by two handles to an end. */
    public Shape curveTo(double x1, double y1, double x2, double y2, double x, double y) {
        return then(new Spot(x1, y1), new Spot(x2, y2), new Spot(x, y));
    }

    /** Goes back to where this part began. */
    public Shape closed() {
        return then();
    }

    /** This outline and another as one. */
    public Shape plus(Shape other) {
        return new Shape(
                Stream.concat(segments.stream(), other.segments.stream()).toList());
    }

    /** Turned clockwise about a spot. */
    public Shape turned(double degrees, Spot about) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return mapped(spot -> {
            double x = spot.x() - about.x();
            double y = spot.y() - about.y();
            return new Spot(about.x() + x * cos - y * sin, about.y() + x * sin + y * cos);
        });
    }

    /** Moved and stretched, so that the square from 0 to 100 fills a box. */
    public Shape fitted(Box box) {
        return mapped(spot ->
                new Spot(box.x() + spot.x() * box.width() / ART_SIZE, box.y() + spot.y() * box.height() / ART_SIZE));
    }

    /** With every point moved by a function, as for a mirror image. */
    public Shape mapped(UnaryOperator<Spot> move) {
        return new Shape(segments.stream()
                .map(segment -> new Segment(
                        segment.begins(), segment.spots().stream().map(move).toList()))
                .toList());
    }

    /** A box that holds it. A curve's handles count, so it may be a little larger than need be. */
    public Box bounds() {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (Segment segment : segments) {
            for (Spot spot : segment.spots()) {
                left = Math.min(left, spot.x());
                top = Math.min(top, spot.y());
                right = Math.max(right, spot.x());
                bottom = Math.max(bottom, spot.y());
            }
        }
        return right < left ? new Box(0, 0, 0, 0) : new Box(left, top, right - left, bottom - top);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && segments.equals(shape.segments);
    }

    @Override
    public int hashCode() {
        return segments.hashCode();
    }

    /** The outline as an SVG path of absolute M, L, C and Z, with a space between all words. */
    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(" ");
        for (Segment segment : segments) {
            int spots = segment.spots().size();
            words.add(spots == 0 ? "Z" : segment.begins() ? "M" : spots == 1 ? "L" : "C");
            segment.spots().forEach(spot -> words.add(spot.x() + " " + spot.y()));
        }
        return words.toString();
    }

    /** Adds this outline to an SWT path. */
    public void addTo(org.eclipse.swt.graphics.Path path) {
        for (Segment segment : segments) {
            if (segment.spots().isEmpty()) {
                path.close();
            } else if (segment.begins()) {
                path.moveTo(segment.x(0), segment.y(0));
            } else if (segment.spots().size() == 1) {
                path.lineTo(segment.x(0), segment.y(0));
            } else {
                path.cubicTo(segment.x(0), segment.y(0), segment.x(1), segment.y(1), segment.x(2), segment.y(2));
            }
        }
    }

    private Shape then(Spot... spots) {
        List<Segment> longer = new ArrayList<>(segments);
        longer.add(new Segment(false, List.of(spots)));
        return new Shape(longer);
    }

    private record Segment(boolean begins, List<Spot> spots) {
        float x(int index) {
            return (float) spots.get(index).x();
        }

        float y(int index) {
            return (float) spots.get(index).y();
        }
    }
}
