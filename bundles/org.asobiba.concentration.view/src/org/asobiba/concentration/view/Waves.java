package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/**
 * Seigaiha, the pattern of the open sea: rows of rings, each row lying over the one behind.
 *
 * @param across how many waves make a row
 */
record Waves(int across, Paint water, Paint foam) implements Drawing {
    /** The share of a radius at which the handles of a curve make a quarter circle. */
    private static final double HANDLE = 0.5523;

    /** Draws it with the first row's crests touching the top of the box. */
    @Override
    public void draw(Surface surface, Box box) {
        within(surface, box, box);
    }

    /** Draws it over the whole of the box. */
    void fill(Surface surface, Box box) {
        within(surface, box, new Box(box.x(), box.y() - radius(box), box.width(), box.height() + radius(box)));
    }

    private double radius(Box sea) {
        return sea.width() / across / 2;
    }

    /** The clip is upright and on whole units. Any other would slow each of the many fills. */
    private void within(Surface surface, Box box, Box sea) {
        List<Spot> corners = List.of(
                new Spot(box.x(), box.y() - 1),
                new Spot(box.right(), box.y() - 1),
                new Spot(box.right(), box.bottom()),
                new Spot(box.x(), box.bottom()));
        Shape clip = Shape.through(corners).closed().mapped(spot -> new Spot(Math.rint(spot.x()), Math.rint(spot.y())));
        surface.clipped(clip, () -> drawRows(surface, sea));
    }

    private void drawRows(Surface surface, Box sea) {
        double radius = radius(sea);
        double line = Math.max(0.6, radius * 0.075);
        Paint thinFoam = water.mixed(foam, 0.7);
        // Rings are domes filled one over another, a row at a time, which is many times quicker than stroking circles.
        List<Band> bands = List.of(
                band(radius, radius + 0.6 * line, foam),
                band(radius, radius - 0.6 * line, water),
                band(radius, 0.7 * radius + line / 2, thinFoam),
                band(radius, 0.7 * radius - line / 2, water),
                band(radius, 0.4 * radius + line / 2, thinFoam),
                band(radius, 0.4 * radius - line / 2, water));
        for (int row = 0; row * radius / 2 < sea.height(); row++) {
            double left = sea.x() + row % 2 * radius;
            double level = sea.y() + radius + row * radius / 2;
            for (Band band : bands) {
                surface.fill(band.domes().mapped(spot -> new Spot(left + spot.x(), level + spot.y())), band.paint());
            }
        }
    }

    private Band band(double waveRadius, double size, Paint paint) {
        double handle = HANDLE * size;
        Shape domes = Shape.EMPTY;
        for (int column = 0; column <= across; column++) {
            double x = 2 * column * waveRadius;
            domes = domes.plus(Shape.from(x - size, 0)
                    .curveTo(x - size, -handle, x - handle, -size, x, -size)
                    .curveTo(x + handle, -size, x + size, -handle, x + size, 0)
                    .closed());
        }
        return new Band(domes, paint);
    }

    private record Band(Shape domes, Paint paint) {}
}
