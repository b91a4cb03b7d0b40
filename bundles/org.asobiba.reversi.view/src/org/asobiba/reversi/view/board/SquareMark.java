package org.asobiba.reversi.view.board;

import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The signs that are drawn on a square. Each has a shape of its own, so that none depends on colour. */
public enum SquareMark {
    /** Black may play here. */
    BLACK_MAY_PLAY((surface, box) -> dot(surface, box, Tint.BLACK.faded(0.72))),
    /** White may play here. */
    WHITE_MAY_PLAY((surface, box) -> dot(surface, box, Tint.WHITE.faded(0.8))),
    /** Either side may play here. */
    BOTH_MAY_PLAY((surface, box) -> {
        dot(surface, box.moved(-box.size() * 0.13, 0), Tint.BLACK.faded(0.72));
        dot(surface, box.moved(box.size() * 0.13, 0), Tint.WHITE.faded(0.8));
    }),
    /** The latest move. */
    LAST((surface, box) -> {
        surface.fill(Shape.oval(box.scaled(0.2)), Tint.WHITE.faded(0.9));
        surface.fill(Shape.oval(box.scaled(0.16)), Tint.ORANGE);
    }),
    /** The other side's last move. */
    EARLIER((surface, box) -> surface.stroke(Shape.oval(box.scaled(0.14)), Tint.ORANGE, box.size() * 0.03)),
    /** Only the last-disc rule forbids a move here. */
    FORBIDDEN((surface, box) -> surface.stroke(
            Shape.circle(new Spot(50, 50), 13)
                    .plus(Shape.from(41, 41).lineTo(59, 59))
                    .fitted(box),
            Tint.WHITE.faded(0.75),
            box.size() * 0.04)),
    /** This disc is protected. */
    SHIELD(SquareMark::shield),
    /** A move here was just refused. */
    REFUSED((surface, box) -> {
        Shape cross = Shape.from(36, 36)
                .lineTo(64, 64)
                .plus(Shape.from(64, 36).lineTo(36, 64))
                .fitted(box);
        surface.stroke(cross, Tint.WHITE, box.size() * 0.15);
        surface.stroke(cross, Tint.RED, box.size() * 0.09);
    }),
    /** The move that the computer recommends. */
    BEST((surface, box) -> {
        surface.fill(Shape.oval(box.scaled(0.76)), Tint.BLACK.faded(0.25));
        surface.stroke(Shape.oval(box.scaled(0.76)), Tint.YELLOW, box.size() * 0.06);
    }),
    /** What fills the ring of {@link #BEST} where no value does. */
    STAR((surface, box) -> surface.fill(star().fitted(box), Tint.YELLOW));

    private final Drawing drawing;

    SquareMark(Drawing drawing) {
        this.drawing = drawing;
    }

    /** The sign for a square on which a colour may play. */
    public static SquareMark mayPlay(DiscColour colour) {
        return colour == DiscColour.BLACK ? BLACK_MAY_PLAY : WHITE_MAY_PLAY;
    }

    /** Draws it in the box of a square. */
    public void paint(Surface surface, Box square) {
        surface.sprite(this, square, drawing);
    }

    /** Draws it on each square of a bitboard. */
    public void paint(Surface surface, Grid grid, long squares) {
        Square.in(squares).forEach(square -> paint(surface, grid.box(square.index())));
    }

    /** Writes a move's value in the box of its square. The best has a bright plate and the others a dark one. */
    public static void paintValue(Surface surface, Box square, Text value, boolean best) {
        Box plate = square.part(0.17, 0.29, 0.66, 0.42);
        surface.fill(Shape.rounded(plate, square.size() * 0.14), best ? Tint.YELLOW : Tint.BLACK.faded(0.35));
        surface.write(
                value,
                plate,
                Lettering.of(square.size() * 0.3, best ? Tint.BLACK : Tint.WHITE)
                        .bold());
    }

    private static void dot(Surface surface, Box box, Paint paint) {
        surface.fill(Shape.oval(box.scaled(0.2)), paint);
    }

    private static void shield(Surface surface, Box box) {
        Shape shield = Shape.from(50, 28)
                .curveTo(56, 33, 62, 34, 68, 34)
                .curveTo(69, 54, 64, 67, 50, 74)
                .curveTo(36, 67, 31, 54, 32, 34)
                .curveTo(38, 34, 44, 33, 50, 28)
                .closed()
                .fitted(box);
        surface.fill(shield, Tint.YELLOW);
        surface.stroke(shield, Tint.WOOD, box.size() * 0.03);
    }

    private static Shape star() {
        Spot centre = new Spot(50, 51);
        return Shape.through(IntStream.range(0, 10)
                        .mapToObj(point -> {
                            double radius = point % 2 == 0 ? 21 : 9.5;
                            double angle = Math.PI * point / 5;
                            return new Spot(
                                    centre.x() + radius * Math.sin(angle), centre.y() - radius * Math.cos(angle));
                        })
                        .toList())
                .closed();
    }
}
