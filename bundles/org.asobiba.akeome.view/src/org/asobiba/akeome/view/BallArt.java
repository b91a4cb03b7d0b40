package org.asobiba.akeome.view;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws balls. Each letter has a colour and a stitched rim of its own, like a temari. */
final class BallArt {
    /** A ball's share of its cell. */
    static final double SIZE = 0.92;

    static final Paint BRIGHT_GOLD = Tint.YELLOW.mixed(Tint.WHITE, 0.25);

    /** These differ in lightness and along blue to yellow, which is what protan and deutan vision can still see. */
    private static final List<Pigment> PIGMENTS = List.of(
            new Pigment(Tint.RED, Tint.WHITE),
            new Pigment(Tint.BLUE, Tint.WHITE),
            new Pigment(Tint.GREEN.mixed(Tint.WHITE, 0.7), Tint.BLACK),
            new Pigment(Tint.PURPLE.mixed(Tint.WHITE, 0.5), Tint.BLACK),
            new Pigment(Tint.ORANGE.mixed(Tint.WHITE, 0.4), Tint.BLACK),
            new Pigment(Tint.WHITE.mixed(Tint.BLACK, 0.7), Tint.WHITE));

    private static final Spot MIDDLE = new Spot(50, 50);
    private static final List<Shape> RIMS = List.of(
            Shape.EMPTY,
            Shape.circle(MIDDLE, 41.5),
            around(16, arc(-1, 1)),
            around(4, arc(-19, 19)).turned(45, MIDDLE),
            around(8, Shape.from(46, 7).lineTo(50, 12).lineTo(54, 7)),
            around(2, arc(-45, 45)).turned(90, MIDDLE));
    private static final Shape STAR = Shape.through(IntStream.range(0, 10)
                    .mapToObj(point -> onCircle(point * 36, point % 2 == 0 ? 30 : 13))
                    .toList())
            .closed();

    private BallArt() {}

    /** The colour of a face's ball. */
    static Paint pigment(BallFace face) {
        return switch (face.kind()) {
            case PLAIN -> PIGMENTS.get(face.position()).ball();
            case ANSWER -> Tint.YELLOW;
            case BLESSING -> Tint.YELLOW.mixed(Tint.ORANGE, 0.22);
        };
    }

    /** The colour of what is written on it. */
    static Paint ink(BallFace face) {
        return switch (face.kind()) {
            case PLAIN -> PIGMENTS.get(face.position()).ink();
            case ANSWER -> Tint.RED.mixed(Tint.BLACK, 0.35);
            case BLESSING -> Tint.RED.mixed(Tint.BLACK, 0.7);
        };
    }

    /** Draws a ball in the middle of a square cell. */
    static void draw(Surface surface, Box cell, BallFace face) {
        surface.sprite(face, cell, (sprite, box) -> paint(sprite, box.scaled(SIZE), face));
    }

    private static void paint(Surface surface, Box ball, BallFace face) {
        double size = ball.size();
        boolean plain = face.kind() == Ball.Kind.PLAIN;
        surface.fill(Shape.oval(ball.moved(0, size * 0.035)), Tint.BLACK.faded(0.3));
        surface.ball(ball, pigment(face), plain ? 0.24 : 0.65);
        gloss(surface, ball);
        if (plain) {
            surface.stroke(RIMS.get(face.position()).fitted(ball), ink(face).faded(0.5), size * 0.028);
        } else if (face.kind() == Ball.Kind.ANSWER) {
            surface.stroke(Shape.oval(ball.scaled(0.88)), Tint.RED.faded(0.8), size * 0.03);
        }
        surface.stroke(Shape.oval(ball.inset(0.5)), Tint.WHITE.faded(0.22), 1);
        if (face.label().isEmpty()) {
            surface.fill(STAR.fitted(ball), ink(face));
        } else {
            write(surface, ball, face);
        }
    }

    private static void write(Surface surface, Box ball, BallFace face) {
        double share = switch (Word.of(face.label()).length()) {
            case 1 -> 0.56;
            case 2 -> 0.46;
            case 3 -> 0.36;
            default -> 0.3;
        };
        Text label = Text.of(face.label());
        Box line = ball.scaled(0.8);
        if (ink(face) == Tint.WHITE) {
            // A dark edge keeps white letters at full contrast where the ball shines.
            double edge = Math.max(1, Math.round(ball.size() * 0.014));
            Lettering dark = Lettering.of(ball.size() * share, pigment(face).mixed(Tint.BLACK, 0.18))
                    .bold();
            for (int down = -1; down <= 1; down++) {
                for (int across = -1; across <= 1; across++) {
                    surface.write(label, line.moved(across * edge, down * edge), dark);
                }
            }
        }
        surface.write(label, line, Lettering.of(ball.size() * share, ink(face)).bold());
    }

    private static void gloss(Surface surface, Box ball) {
        Box cap = ball.part(0.17, 0.03, 0.66, 0.44);
        Spot top = new Spot(cap.x(), cap.y());
        surface.blend(
                Shape.oval(cap), top, Tint.WHITE.faded(0.3), new Spot(cap.x(), cap.bottom()), Tint.WHITE.faded(0));
    }

    private static Spot onCircle(double degrees, double radius) {
        double angle = Math.toRadians(degrees);
        return new Spot(50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle));
    }

    private static Shape arc(int from, int to) {
        return Shape.through(IntStream.rangeClosed(from, to)
                .mapToObj(degrees -> onCircle(degrees, 41.5))
                .toList());
    }

    private static Shape around(int count, Shape stitch) {
        return IntStream.range(0, count)
                .mapToObj(index -> stitch.turned(360.0 * index / count, MIDDLE))
                .reduce(Shape.EMPTY, Shape::plus);
    }

    private record Pigment(Paint ball, Paint ink) {}
}
