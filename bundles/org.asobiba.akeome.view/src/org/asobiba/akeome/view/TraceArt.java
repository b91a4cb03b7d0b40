package org.asobiba.akeome.view;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws the ribbon that ties linked balls together, and the arrows that show which way it runs. */
final class TraceArt {
    private static final Shape DART =
            Shape.from(8, 12).lineTo(100, 50).lineTo(8, 88).lineTo(32, 50).closed();
    private static final Paint SHADOW = Tint.BLACK.faded(0.45);

    private TraceArt() {}

    /** Draws the band through cells and a collar in each. Their balls go on top. */
    static void draw(Surface surface, List<Box> cells, Paint paint) {
        if (cells.isEmpty()) {
            return;
        }
        double size = cells.get(0).size();
        Shape band = Shape.through(cells.stream().map(Box::centre).toList());
        surface.stroke(band, SHADOW, size * 0.36);
        cells.forEach(cell -> surface.fill(Shape.oval(cell.scaled(1.14)), SHADOW));
        surface.stroke(band, paint, size * 0.28);
        cells.forEach(cell -> surface.fill(Shape.oval(cell.scaled(1.07)), paint));
    }

    /** Draws the loose end, from the last ball to the pointer. */
    static void tail(Surface surface, Box last, Spot pointer) {
        Shape band = Shape.through(List.of(last.centre(), pointer));
        surface.stroke(band, Tint.BLACK.faded(0.3), last.size() * 0.22);
        surface.stroke(band, BallArt.BRIGHT_GOLD, last.size() * 0.15);
        surface.fill(Shape.circle(pointer, last.size() * 0.12), Tint.WHITE);
    }

    /** Draws an arrow on each link. */
    static void arrows(Surface surface, List<Box> cells) {
        for (int position = 1; position < cells.size(); position++) {
            arrow(surface, cells.get(position - 1), cells.get(position));
        }
    }

    /** Draws an arrowhead halfway from one cell to the next. */
    static void arrow(Surface surface, Box from, Box to) {
        Spot middle = from.centre().toward(to.centre(), 0.5);
        double degrees = Math.toDegrees(Math.atan2(to.y() - from.y(), to.x() - from.x()));
        Shape head = DART.fitted(Box.around(middle, from.size() * 0.3, from.size() * 0.3))
                .turned(degrees, middle);
        surface.stroke(head, Tint.WHITE, from.size() * 0.06);
        surface.fill(head, Tint.BLACK);
    }
}
