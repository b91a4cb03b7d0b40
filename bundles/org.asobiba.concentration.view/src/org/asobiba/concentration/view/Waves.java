package org.asobiba.concentration.view;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/**
 * Seigaiha, the pattern of the open sea: rows of rings, each row lying over the one behind. The first row's crests
 * touch the top of the box, and the pattern spills over its other edges, so it is drawn inside a clip.
 *
 * @param across how many waves make a row
 */
record Waves(int across, Paint water, Paint foam) implements Drawing {
    double radius(Box sea) {
        return sea.width() / across / 2;
    }

    @Override
    public void draw(Surface surface, Box sea) {
        double radius = radius(sea);
        double line = Math.max(0.6, radius * 0.075);
        for (int row = 0; row * radius / 2 < sea.height(); row++) {
            for (int column = 0; column <= across; column++) {
                Spot centre = new Spot(sea.x() + (2 * column + row % 2) * radius, sea.y() + radius + row * radius / 2);
                surface.fill(Shape.circle(centre, radius), water);
                surface.stroke(Shape.circle(centre, radius), foam, line * 1.2);
                surface.stroke(
                        Shape.circle(centre, radius * 0.7).plus(Shape.circle(centre, radius * 0.4)),
                        foam.faded(0.7),
                        line);
            }
        }
    }
}
