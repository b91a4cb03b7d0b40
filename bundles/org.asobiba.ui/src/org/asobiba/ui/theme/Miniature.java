package org.asobiba.ui.theme;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/**
 * The key of a smaller copy of a sprite. The quick filter shrinks a picture well only by a little, so a turning card or
 * disc is drawn from a copy that has been halved beforehand.
 */
record Miniature(Object key, long width, long height) {
    private static final double MIN_QUICK_SCALE = 0.76;
    private static final int MAX_HALVINGS = 3;

    /** Draws a sprite on a surface whose transform has these scales. */
    static void draw(Surface surface, Object key, Box box, Drawing drawing, double scaleAcross, double scaleDown) {
        Miniature copy = new Miniature(key, Math.round(box.width()), Math.round(box.height()));
        double across = halved(copy.width, scaleAcross);
        double down = halved(copy.height, scaleDown);
        if (across == copy.width && down == copy.height) {
            surface.sprite(key, box, drawing);
            return;
        }
        Spot corner = new Spot(Math.round(box.x()), Math.round(box.y()));
        // Each copy is made from the one of twice its size.
        Drawing shrunk = (sheet, small) -> sheet.transformed(
                new Spot(0, 0),
                across / copy.width,
                down / copy.height,
                0,
                () -> draw(
                        sheet,
                        key,
                        new Box(0, 0, copy.width, copy.height),
                        drawing,
                        2 * across / copy.width,
                        2 * down / copy.height));
        surface.transformed(
                corner,
                copy.width / across,
                copy.height / down,
                0,
                () -> surface.sprite(copy, new Box(corner.x(), corner.y(), across, down), shrunk));
    }

    private static long halved(long length, double scale) {
        int halvings = 0;
        while (halvings < MAX_HALVINGS && scale * (1 << halvings) < MIN_QUICK_SCALE && length >> halvings > 1) {
            halvings++;
        }
        return length >> halvings;
    }
}
