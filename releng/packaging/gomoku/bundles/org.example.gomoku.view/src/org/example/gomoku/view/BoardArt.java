package org.example.gomoku.view;

import org.asobiba.core.Dice;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The wooden board. Each point is the middle of a cell. Equal boards look the same, so it is its own sprite key. */
record BoardArt(int size, boolean coordinates) implements Drawing {
    static final Paint WOOD = Tint.GOLD.mixed(Tint.ORANGE, 0.15).mixed(Tint.WHITE, 0.4);
    static final Paint INK = Tint.BLACK.mixed(Tint.GOLD, 0.22);

    private static final int GRAIN_LINES = 46;

    /** The rim, in cells. */
    double margin() {
        return coordinates ? 0.65 : 0.2;
    }

    @Override
    public void draw(Surface surface, Box box) {
        Shape outline = Shape.rounded(box, box.size() / 60);
        surface.clipped(outline, () -> drawWood(surface, box));
        surface.stroke(Shape.rounded(box.inset(1), box.size() / 60), WOOD.mixed(Tint.BLACK, 0.3), 2);
        double cell = box.width() / (size + 2 * margin());
        Grid grid = new Grid(box.inset(margin() * cell), size, size, 0);
        drawLines(surface, grid);
        int edge = size < 13 ? 2 : 3;
        int far = size - 1 - edge;
        for (int[] point : new int[][] {{edge, edge}, {edge, far}, {far, edge}, {far, far}, {size / 2, size / 2}}) {
            surface.fill(Shape.circle(grid.box(point[0], point[1]).centre(), 0.1 * cell), INK);
        }
        Lettering small = Lettering.of(Math.min(16, 0.42 * cell), INK);
        for (int line = 0; coordinates && line < size; line++) {
            surface.write(Text.of((char) ('a' + line)), grid.box(line, size - 0.24), small);
            surface.write(Text.of(size - line), grid.box(-0.8, line), small);
        }
    }

    /** Straight grain, from fixed dice so that it is always the same. */
    static void drawWood(Surface surface, Box box) {
        surface.fill(box, WOOD);
        Dice dice = new Dice(5);
        for (int line = 0; line < GRAIN_LINES; line++) {
            double x = dice.nextInt(1000) / 10.0;
            double bend = dice.nextInt(30) / 10.0 - 1.5;
            Shape grain = Shape.from(x, 0).curveTo(x + bend, 30, x - bend, 70, x, 100);
            surface.stroke(
                    grain.fitted(box),
                    WOOD.mixed(Tint.RED, 0.015 * (1 + dice.nextInt(4))),
                    box.width() * (1 + dice.nextInt(8)) / 900);
        }
    }

    /** The lines through the cells' middles. */
    static void drawLines(Surface surface, Grid grid) {
        double width = Math.max(1, Math.round(grid.box(0).size() / 36));
        Spot first = grid.box(0).centre();
        Spot last = grid.box(grid.cells() - 1).centre();
        for (int column = 0; column < grid.columns(); column++) {
            surface.fill(
                    new Box(grid.box(column, 0).centre().x() - width / 2, first.y(), width, last.y() - first.y()), INK);
        }
        for (int row = 0; row < grid.rows(); row++) {
            surface.fill(
                    new Box(first.x(), grid.box(0, row).centre().y() - width / 2, last.x() - first.x(), width), INK);
        }
    }
}
