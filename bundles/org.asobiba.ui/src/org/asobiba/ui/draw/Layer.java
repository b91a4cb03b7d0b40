package org.asobiba.ui.draw;

import java.util.List;

/**
 * Shapes of one colour, in a square of 100 by 100.
 *
 * @param filled whether their insides are painted
 * @param width of the pen that goes along them, or 0
 * @param outlined whether a darker edge goes round them all
 */
record Layer(List<Shape> shapes, Paint paint, boolean filled, double width, boolean outlined) {
    private static final Colour EDGE_INK = new Colour(0x3A2420, 1);
    private static final double EDGE = 1.7;

    void draw(Surface surface, Box box) {
        if (outlined) {
            spread(surface, box, paint.mixed(EDGE_INK, 0.68), EDGE);
        }
        draw(surface, box, paint, width);
    }

    /** Paints all that it covers, and a margin round that. */
    void spread(Surface surface, Box box, Paint colour, double margin) {
        draw(surface, box, colour, width + 2 * margin);
    }

    private void draw(Surface surface, Box box, Paint colour, double pen) {
        for (Shape shape : shapes) {
            Shape fitted = shape.fitted(box);
            if (filled) {
                surface.fill(fitted, colour);
            }
            if (pen > 0) {
                surface.stroke(fitted, colour, pen * box.size() / 100);
            }
        }
    }
}
