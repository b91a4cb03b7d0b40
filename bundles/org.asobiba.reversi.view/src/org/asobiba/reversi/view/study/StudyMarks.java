package org.asobiba.reversi.view.study;

import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The signs that Study draws in the box of a square. Each has a shape of its own, so that none depends on colour. */
final class StudyMarks {
    private StudyMarks() {}

    /** An estimate is written on the felt, and an exact value on a plate. The best is yellow, and larger. */
    static void value(Surface surface, Box square, MoveValue value, boolean best) {
        Text figure = StudyTexts.figure(value.discs(), value.exact());
        double size = square.size();
        if (value.exact()) {
            Box plate = Box.around(square.centre(), size * (best ? 0.68 : 0.58), size * (best ? 0.5 : 0.42));
            surface.fill(Shape.rounded(plate, size * 0.06), best ? Tint.YELLOW : Tint.NIGHT);
            surface.stroke(Shape.rounded(plate, size * 0.06), best ? Tint.BLACK : Tint.WHITE.faded(0.8), 1);
            surface.write(
                    figure,
                    plate,
                    Lettering.of(size * (best ? 0.34 : 0.29), best ? Tint.BLACK : Tint.WHITE)
                            .bold());
        } else if (best) {
            surface.fill(Shape.oval(square.scaled(0.78)), Tint.BLACK.faded(0.35));
            surface.write(
                    figure,
                    square.scaled(0.82),
                    Lettering.of(Math.max(12, size * 0.29), Tint.YELLOW).bold());
        } else {
            surface.write(figure, square.scaled(0.86), Lettering.of(Math.max(12, size * 0.26), Tint.WHITE));
        }
    }

    /** A ring in the mover's colour, on a move that the study goes on with. It is heavier on the main continuation. */
    static void continuation(Surface surface, Box square, DiscColour mover, boolean main) {
        surface.stroke(
                Shape.oval(square.scaled(0.86)),
                paintOf(mover).faded(main ? 0.9 : 0.6),
                square.size() * (main ? 0.06 : 0.025));
    }

    /** A ring of the mover's colour, on a disc that a move would turn. */
    static void wouldTurn(Surface surface, Box square, DiscColour mover) {
        surface.stroke(Shape.oval(square.scaled(0.58)), paintOf(mover), square.size() * 0.08);
    }

    /** A tile under a stable disc. */
    static void stable(Surface surface, Box square) {
        surface.fill(Shape.rounded(square.scaled(0.94), square.size() * 0.08), Tint.BLUE.mixed(Tint.WHITE, 0.3));
    }

    /** A move's number on its disc. The latest is ringed. */
    static void number(Surface surface, Box square, int number, DiscColour disc, boolean latest) {
        if (latest) {
            surface.stroke(Shape.oval(square.scaled(0.68)), Tint.ORANGE, square.size() * 0.06);
        }
        surface.write(
                Text.of(number),
                square,
                Lettering.of(square.size() * 0.34, paintOf(disc.opponent())).bold());
    }

    /** A small label on the top right corner of a square, clear of its value or number. */
    static void badge(Surface surface, Box square, Text words, Paint ground) {
        double size = Math.max(11, square.size() * 0.22);
        Lettering lettering = Lettering.of(size, Tint.BLACK).bold();
        double width = Math.max(size * 1.35, surface.widthOf(words, lettering) + size * 0.6);
        Box plate = new Box(square.right() - width + size * 0.25, square.y() - size * 0.3, width, size * 1.35);
        surface.fill(Shape.rounded(plate.inset(-1), size * 0.7), Tint.BLACK);
        surface.fill(Shape.rounded(plate, size * 0.65), ground);
        surface.write(words, plate, lettering);
    }

    /** A small flat disc that shows on a panel of any theme. */
    static void dot(Surface surface, Box box, DiscColour colour) {
        surface.fill(Shape.oval(box), Tint.MUTED);
        surface.fill(Shape.oval(box.inset(1)), paintOf(colour));
    }

    private static Paint paintOf(DiscColour colour) {
        return colour == DiscColour.BLACK ? Tint.BLACK : Tint.WHITE;
    }
}
