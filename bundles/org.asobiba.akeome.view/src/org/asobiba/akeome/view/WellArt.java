package org.asobiba.akeome.view;

import org.asobiba.core.Dice;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws what lies behind the balls: a New Year's night with Fuji, the rows to be swept, and the top line. */
final class WellArt {
    private static final Shape FUJI = Shape.from(0, 100)
            .curveTo(18, 78, 34, 42, 44, 2)
            .lineTo(47, 0)
            .lineTo(50, 3)
            .lineTo(53, 0)
            .lineTo(56, 2)
            .curveTo(66, 42, 82, 78, 100, 100)
            .closed();
    private static final Shape SNOW = Shape.from(34.5, 33)
            .curveTo(38, 23.5, 41.3, 13, 44, 2)
            .lineTo(47, 0)
            .lineTo(50, 3)
            .lineTo(53, 0)
            .lineTo(56, 2)
            .curveTo(58.7, 13, 62, 23.5, 65.5, 33)
            .lineTo(59, 25)
            .lineTo(55, 35)
            .lineTo(50, 25)
            .lineTo(45, 35)
            .lineTo(41, 25)
            .closed();
    private static final Shape SIGN =
            Shape.from(50, 22).lineTo(80, 76).lineTo(20, 76).closed();
    private static final Paint HORIZON = Tint.NIGHT.mixed(Tint.PURPLE, 0.22);
    private static final Paint WATER = Tint.NIGHT.mixed(Tint.GOLD, 0.12);
    private static final int STARS = 46;

    private WellArt() {}

    /** The well's outer edge, around its cells. */
    static Box rim(Grid grid) {
        return grid.bounds().inset(-Math.floor(cellSize(grid) * 0.12));
    }

    static Shape outline(Grid grid) {
        return Shape.rounded(rim(grid), cellSize(grid) * 0.3);
    }

    static double cellSize(Grid grid) {
        return grid.bounds().width() / grid.columns();
    }

    /** Draws the empty well. */
    static void well(Surface surface, Grid grid, int sweptRows) {
        Box rim = rim(grid);
        surface.sprite(new Backdrop(grid.columns(), grid.rows(), sweptRows), rim, (sprite, box) -> {
            Grid inside = new Grid(grid.bounds().moved(-rim.x(), -rim.y()), grid.columns(), grid.rows(), 0);
            paintWell(sprite, inside, sweptRows);
        });
    }

    /** Fills an outline with the night sky. */
    static void sky(Surface surface, Shape outline, Box box) {
        Spot top = new Spot(box.x(), box.y());
        surface.blend(outline, top, Tint.NIGHT.mixed(Tint.BLACK, 0.35), new Spot(box.x(), box.bottom()), HORIZON);
        Dice dice = new Dice(STARS);
        for (int star = 0; star < STARS; star++) {
            Spot at = box.part(0.03 + dice.nextInt(940) / 1000.0, 0.03 + dice.nextInt(560) / 1000.0, 0, 0)
                    .centre();
            double radius = Math.max(0.6, box.size() * (1 + dice.nextInt(3)) / 900);
            surface.fill(Shape.circle(at, radius), Tint.WHITE.faded(0.14 + dice.nextInt(30) / 100.0));
        }
    }

    /** Draws the mountain, with snow as bright as asked, from 0 to 1. */
    static void fuji(Surface surface, Box box, double snow) {
        fuji(surface, box, Tint.NIGHT.mixed(Tint.BLUE, 0.3), snow);
    }

    /** The same, with slopes of another colour. */
    static void fuji(Surface surface, Box box, Paint slope, double snow) {
        Spot top = new Spot(box.x(), box.y());
        Spot foot = new Spot(box.x(), box.bottom());

        surface.blend(FUJI.fitted(box), top, slope, foot, slope.faded(0.1));
        surface.fill(SNOW.fitted(box), slope.mixed(Tint.WHITE, snow));
    }

    /** Lights up a column whose pile is near the top, at a strength from 0 to 1. */
    static void alarm(Surface surface, Grid grid, int column, double strength) {
        Box top = grid.box(column, 0);
        Box beam = new Box(top.x(), top.y(), top.width(), top.height() * Math.min(4, grid.rows()));
        surface.faded(strength, () -> surface.sprite(Part.BEAM, beam, WellArt::paintBeam));
        surface.sprite(Part.SIGN, top, WellArt::paintSign);
    }

    private static void paintWell(Surface surface, Grid grid, int sweptRows) {
        Box rim = rim(grid);
        double cell = cellSize(grid);
        sky(surface, outline(grid), rim);
        double shore = grid.bounds().bottom() - sweptRows * cell;
        double height = Math.min(rim.width() * 0.36, shore - grid.bounds().y() - cell);
        if (height > 0) {
            fuji(surface, new Box(rim.x(), shore - height, rim.width(), height), 0.2);
        }
        if (sweptRows > 0) {
            paintSea(surface, new Box(grid.bounds().x(), shore, grid.bounds().width(), sweptRows * cell), cell);
        }
        topLine(surface, grid);
        surface.stroke(Shape.rounded(rim.inset(0.75), cell * 0.3), Tint.LINE, 1.5);
    }

    /** Draws the dashed line under the top row. */
    static void topLine(Surface surface, Grid grid) {
        double cell = cellSize(grid);
        double line = grid.bounds().y() + cell;
        Paint paint = Tint.ORANGE.mixed(Tint.WHITE, 0.25).faded(0.8);
        for (int dash = 0; dash < grid.columns() * 4; dash++) {
            double left = grid.bounds().x() + (dash + 0.25) * cell / 4;
            surface.stroke(Shape.from(left, line).lineTo(left + cell / 8, line), paint, Math.max(1.5, cell * 0.03));
        }
    }

    private static void paintSea(Surface surface, Box sea, double cell) {
        Shape outline = Shape.rounded(sea, cell * 0.2);
        // The clip lies around a sprite, since it would slow each of the many waves.
        surface.clipped(
                outline, () -> surface.sprite(new Sea(cell), sea, (sprite, box) -> paintWaves(sprite, box, cell)));
        surface.stroke(outline, Tint.GOLD.faded(0.5), Math.max(1, cell * 0.02));
    }

    private static void paintWaves(Surface surface, Box sea, double cell) {
        double side = Math.ceil(1.1 * cell) + 2;
        surface.fill(sea, WATER);
        for (int row = 0; row * cell / 4 <= sea.height() + cell / 2; row++) {
            for (double x = sea.x() + row % 2 * cell / 2; x <= sea.right() + cell / 2; x += cell) {
                Box place = Box.around(new Spot(x, sea.y() + (row + 1) * cell / 4), side, side);
                surface.sprite(new Wave(cell), place, (sprite, box) -> paintWave(sprite, box.centre(), cell));
            }
        }
    }

    private static void paintWave(Surface surface, Spot centre, double cell) {
        surface.fill(Shape.circle(centre, cell / 2), WATER);
        Shape rings = Shape.circle(centre, cell / 2)
                .plus(Shape.circle(centre, cell * 0.36))
                .plus(Shape.circle(centre, cell * 0.22));
        surface.stroke(rings, WATER.mixed(Tint.GOLD, 0.14), Math.max(1, cell * 0.018));
    }

    private static void paintBeam(Surface surface, Box box) {
        Shape beam = Shape.rounded(box.inset(1), box.width() * 0.2);
        surface.blend(beam, new Spot(0, box.y()), Tint.ORANGE, new Spot(0, box.bottom()), Tint.ORANGE.faded(0));
    }

    private static void paintSign(Surface surface, Box box) {
        surface.fill(SIGN.fitted(box), Tint.WHITE);
        surface.stroke(SIGN.fitted(box), Tint.WHITE, box.size() * 0.08);
        Shape mark = Shape.from(50, 40).lineTo(50, 57).plus(Shape.from(50, 68.5).lineTo(50, 69));
        surface.stroke(mark.fitted(box), Tint.BLACK, box.size() * 0.075);
    }

    private record Backdrop(int columns, int rows, int sweptRows) {}

    private record Wave(double cell) {}

    private record Sea(double cell) {}

    private enum Part {
        BEAM,
        SIGN
    }
}
