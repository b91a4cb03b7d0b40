package org.asobiba.akeome.view;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws sparkles and fireworks at a point in their short lives, from 0 to 1. */
final class Sparks {
    private static final Shape SPARKLE = Shape.from(50, 0)
            .curveTo(54, 38, 62, 46, 100, 50)
            .curveTo(62, 54, 54, 62, 50, 100)
            .curveTo(46, 62, 38, 54, 0, 50)
            .curveTo(38, 46, 46, 38, 50, 0)
            .closed();
    private static final int RAYS = 16;

    private Sparks() {}

    /** Fast at first, then gentle. */
    static double slowing(double progress) {
        return 1 - Math.pow(1 - progress, 3);
    }

    /** One four-pointed sparkle. */
    static void sparkle(Surface surface, Spot at, double size, Paint paint) {
        surface.fill(SPARKLE.fitted(Box.around(at, size, size)), paint);
    }

    /** Sparkles that fly out of a cell. The twist keeps neighbouring bursts from looking alike. */
    static void burst(Surface surface, Box cell, int count, int twist, double progress) {
        double reach = cell.size() * (0.3 + 0.65 * slowing(progress));
        Shape[] byColour = {Shape.EMPTY, Shape.EMPTY};
        double size = cell.size() * 0.42 * (1 - progress);
        for (int index = 0; index < count; index++) {
            Spot at = along(cell.centre(), twist + 2 * Math.PI * index / count, reach * (index % 2 == 0 ? 1 : 0.75));
            byColour[index % 2] = byColour[index % 2].plus(SPARKLE.fitted(Box.around(at, size, size)));
        }
        surface.fill(byColour[0], BallArt.BRIGHT_GOLD);
        surface.fill(byColour[1], Tint.WHITE);
    }

    /** A chrysanthemum firework, which droops as it fades. */
    static void firework(Surface surface, Spot at, double radius, Paint paint, double progress) {
        Spot centre = new Spot(at.x(), at.y() + radius * 0.18 * progress * progress);
        double outer = radius * slowing(progress);
        double inner = outer * (0.3 + 0.55 * progress);
        Paint light = paint.mixed(Tint.WHITE, 0.4).faded(1 - progress * progress);
        // One fill costs far less than one for each ray.
        Shape rays = Shape.EMPTY;
        for (int ray = 0; ray < 2 * RAYS; ray++) {
            double angle = Math.PI * ray / RAYS;
            double share = ray % 2 == 0 ? 1 : 0.6;
            Spot head = along(centre, angle, (inner + 4 * outer) / 5 * share);
            List<Spot> kite = List.of(
                    along(centre, angle, inner * share),
                    along(head, angle + Math.PI / 2, radius * 0.022),
                    along(centre, angle, outer * share),
                    along(head, angle - Math.PI / 2, radius * 0.022));
            rays = rays.plus(Shape.through(kite).closed());
        }
        surface.fill(rays, light);
    }

    private static Spot along(Spot from, double angle, double distance) {
        return new Spot(from.x() + distance * Math.cos(angle), from.y() + distance * Math.sin(angle));
    }
}
