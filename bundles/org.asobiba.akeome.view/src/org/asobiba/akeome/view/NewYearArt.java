package org.asobiba.akeome.view;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The things that stand for levels and speeds. Each is drawn in a square, against a dark sky. */
final class NewYearArt {
    private static final Paint CREAM = Tint.WHITE.mixed(Tint.GOLD, 0.15);
    private static final Paint LEAF = Tint.GREEN.mixed(Tint.YELLOW, 0.25);

    private NewYearArt() {}

    static void riceCake(Surface surface, Box box) {
        surface.fill(
                Shape.rounded(box.part(0.2, 0.8, 0.6, 0.17), box.size() * 0.02), Tint.GOLD.mixed(Tint.BLACK, 0.25));
        surface.fill(Shape.rounded(box.part(0.02, 0.74, 0.96, 0.09), box.size() * 0.03), Tint.GOLD);
        surface.fill(Shape.rounded(box.part(0.1, 0.46, 0.8, 0.29), box.size()), CREAM.mixed(Tint.BLACK, 0.08));
        surface.fill(Shape.rounded(box.part(0.22, 0.23, 0.56, 0.27), box.size()), Tint.WHITE);
        oval(surface, box, Tint.ORANGE, 50, 16, 11, 10);
        oval(surface, box, LEAF, 57, 6, 7, 3);
    }

    static void tangerine(Surface surface, Box box) {
        surface.ball(box.part(0.04, 0.2, 0.92, 0.76), Tint.ORANGE, 0.35);
        surface.fill(
                Shape.from(50, 28)
                        .curveTo(52, 6, 72, 2, 88, 8)
                        .curveTo(82, 26, 66, 32, 50, 28)
                        .fitted(box),
                LEAF);
        oval(surface, box, Tint.GREEN, 49, 28, 6, 4);
    }

    static void kite(Surface surface, Box box) {
        Shape tail = Shape.from(52, 70).curveTo(46, 100, 22, 70, 2, 94);
        surface.stroke(tail.fitted(box), Tint.YELLOW, box.size() * 0.05);
        Spot middle = new Spot(66, 28);
        List<Spot> corners = List.of(new Spot(74, 0), new Spot(98, 38), new Spot(52, 74), new Spot(34, 18));
        for (int side = 0; side < corners.size(); side++) {
            Shape panel = Shape.through(List.of(middle, corners.get(side), corners.get((side + 1) % corners.size())));
            surface.fill(panel.closed().fitted(box), side % 2 == 0 ? Tint.CYAN : Tint.WHITE);
        }
    }

    static void daruma(Surface surface, Box box) {
        Shape body = Shape.from(50, 4)
                .curveTo(78, 4, 82, 30, 88, 52)
                .curveTo(96, 84, 76, 97, 50, 97)
                .curveTo(24, 97, 4, 84, 12, 52)
                .curveTo(18, 30, 22, 4, 50, 4);
        surface.fill(body.fitted(box), Tint.RED);
        oval(surface, box, CREAM, 50, 38, 26, 22);
        for (int side : new int[] {-1, 1}) {
            oval(surface, box, Tint.BLACK, 50 + 11 * side, 37, 4.5, 4.5);
            oval(surface, box, Tint.BLACK, 50 + 12 * side, 27, 7, 2);
            oval(surface, box, Tint.YELLOW, 50 + 18 * side, 77, 3, 10);
        }
        oval(surface, box, Tint.YELLOW, 50, 79, 4, 11);
        oval(surface, box, Tint.BLACK, 50, 50, 8, 1.8);
    }

    static void fuji(Surface surface, Box box) {
        oval(surface, box, Tint.YELLOW, 72, 26, 22, 22);
        Box mountain = box.part(-0.3, 0.22, 1.6, 0.76);
        WellArt.fuji(surface, mountain, Tint.BLUE.mixed(Tint.CYAN, 0.4), 1);
    }

    static void snail(Surface surface, Box box) {
        Shape body = Shape.from(0, 84).lineTo(76, 84).curveTo(88, 84, 88, 70, 88, 52);
        surface.stroke(body.fitted(box), CREAM, box.size() * 0.15);
        surface.stroke(Shape.from(80, 28).lineTo(87, 50).lineTo(98, 29).fitted(box), CREAM, box.size() * 0.04);
        oval(surface, box, Tint.BLACK, 90, 55, 2.5, 2.5);
        oval(surface, box, Tint.ORANGE, 42, 52, 32, 31);
        Shape spiral = Shape.from(43, 54)
                .curveTo(33, 52, 38, 39, 48, 42)
                .curveTo(62, 46, 56, 68, 41, 66)
                .curveTo(20, 63, 22, 32, 44, 31);
        surface.stroke(spiral.fitted(box), Tint.ORANGE.mixed(Tint.BLACK, 0.55), box.size() * 0.04);
    }

    static void rabbit(Surface surface, Box box) {
        Shape limbs = Shape.from(76, 36)
                .lineTo(68, 8)
                .plus(Shape.from(72, 38).lineTo(50, 16))
                .plus(Shape.from(30, 70).lineTo(10, 86))
                .plus(Shape.from(64, 68).lineTo(88, 80));
        surface.stroke(limbs.fitted(box), Tint.WHITE, box.size() * 0.11);
        oval(surface, box, Tint.WHITE, 46, 60, 30, 19);
        oval(surface, box, Tint.WHITE, 80, 45, 17, 14);
        oval(surface, box, CREAM, 14, 52, 8, 8);
        oval(surface, box, Tint.BLACK, 84, 42, 2.6, 2.6);
        oval(surface, box, Tint.PINK, 96, 47, 2.6, 2.2);
    }

    /** An oval by its middle and its radii, in hundredths of the box. */
    private static void oval(Surface surface, Box box, Paint paint, double x, double y, double across, double down) {
        surface.fill(
                Shape.oval(Box.around(new Spot(x, y), 2 * across, 2 * down)).fitted(box), paint);
    }
}
