package org.asobiba.reversi.view.board;

import java.util.OptionalInt;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** A disc, drawn in the box of its square. */
public final class DiscArt {
    private static final double DIAMETER = 0.82;
    private static final double THICKNESS = 0.09;
    private static final double LIFT = 0.16;

    private DiscArt() {}

    /** A disc at rest. */
    public static void paint(Surface surface, Box square, DiscColour colour) {
        surface.sprite(colour, square, (sprite, box) -> draw(sprite, box, colour));
    }

    /** Every disc of a position, at rest. */
    public static void paintAll(Surface surface, Grid grid, Position position) {
        for (Square square : Square.in(position.black() | position.white())) {
            paint(surface, grid.box(square.index()), position.at(square).orElseThrow());
        }
    }

    /** A faint disc under the pointer, if that is on one of these squares. */
    public static void paintUnderPointer(
            Surface surface, Grid grid, OptionalInt hover, long squares, DiscColour colour) {
        hover.stream()
                .filter(cell -> Square.of(cell).isIn(squares))
                .forEach(cell -> surface.faded(0.45, () -> paint(surface, grid.box(cell), colour)));
    }

    /** A disc that is being put down, from 0 to 1. */
    public static void paintLanding(Surface surface, Box square, DiscColour colour, double progress) {
        double scale = 1 + 0.25 * Math.pow(1 - progress, 2);
        surface.transformed(square.centre(), scale, scale, 0, () -> paint(surface, square, colour));
    }

    /** A disc that is turning over to show a colour, from 0 to 1. */
    static void paintTurning(Surface surface, Box square, DiscColour colour, double progress) {
        double upright = Math.sin(Math.PI * progress);
        double facing = Math.cos(Math.PI * progress);
        double scale = 1 + LIFT * upright;
        DiscColour front = facing > 0 ? colour.opponent() : colour;
        double height = square.size() * DIAMETER * scale;
        double edge = square.size() * THICKNESS * upright;
        double shift = Math.copySign(edge / 2, facing);
        Box face = Box.around(square.centre(), height * Math.abs(facing), height);
        surface.fill(Shape.oval(face.inset(-edge / 2).moved(edge / 2, edge)), Tint.BLACK.faded(0.2 * upright));
        // The edge is half of each colour, as on a real disc.
        surface.fill(Shape.oval(face.moved(-shift, 0)), shade(front.opponent()));
        surface.fill(
                Box.around(square.centre(), edge, height * 0.96)
                        .moved(-shift / 2, 0)
                        .part(0.25, 0, 0.5, 1),
                shade(front.opponent()));
        surface.fill(Shape.oval(face), shade(front));
        Box shown = square.moved(shift, 0);
        surface.transformed(shown.centre(), scale * Math.abs(facing), scale, 0, () -> paint(surface, shown, front));
    }

    /** A disc on a patch of felt, which shows on a panel of any theme. */
    public static Drawing badge(DiscColour colour) {
        return (surface, box) -> {
            surface.fill(Shape.rounded(box, box.size() * 0.25), Tint.FELT.mixed(Tint.WHITE, 0.15));
            paint(surface, box.inset(box.size() * 0.04), colour);
        };
    }

    private static Paint shade(DiscColour colour) {
        return colour == DiscColour.BLACK
                ? Tint.BLACK
                : Tint.WHITE.mixed(Tint.GOLD, 0.07).mixed(Tint.BLACK, 0.07);
    }

    private static void draw(Surface surface, Box box, DiscColour colour) {
        Box disc = box.scaled(DIAMETER);
        double unit = box.size() / 100;
        for (int spread = 0; spread < 4; spread++) {
            surface.fill(Shape.oval(disc.inset(-spread * unit).moved(unit, 3 * unit)), Tint.BLACK.faded(0.14));
        }
        surface.ball(disc, shade(colour), colour == DiscColour.BLACK ? 0.3 : 1);
        if (colour == DiscColour.WHITE) {
            // A disc is flatter than a ball, so its edge is less shaded.
            surface.fill(Shape.oval(disc), Tint.WHITE.faded(0.3));
        }
    }
}
