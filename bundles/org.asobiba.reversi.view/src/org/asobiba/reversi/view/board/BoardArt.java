package org.asobiba.reversi.view.board;

import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The empty board: a wooden rim with the coordinates, and ruled felt. */
public final class BoardArt {
    /** The rim's width as a share of a square's. */
    private static final double RIM = 0.42;

    private static final double SMALLEST_LETTERED_SQUARE = 24;
    private static final Paint RULING = Tint.FELT.mixed(Tint.BLACK, 0.5);

    private BoardArt() {}

    /** The largest board that fits an area, rim and all. */
    public static Grid fit(Box area) {
        double rim = area.size() * RIM / (Square.SIDE + 2 * RIM);
        return Grid.fit(area.inset(rim), Square.SIDE, Square.SIDE, 1, 0);
    }

    /** The outer edge of the rim. */
    public static Box outline(Grid grid) {
        return grid.bounds().inset(-Math.floor(RIM * grid.box(0).size()));
    }

    /** Paints the board around and under a grid. */
    public static void paint(Surface surface, Grid grid) {
        Box outline = outline(grid);
        double rim = grid.bounds().x() - outline.x();
        surface.sprite(BoardArt.class, outline, (sprite, box) -> {
            Grid own = new Grid(box.inset(rim), Square.SIDE, Square.SIDE, 0);
            paintRim(sprite, box, rim);
            paintFelt(sprite, own);
            paintStars(sprite, own);
            if (own.box(0).size() >= SMALLEST_LETTERED_SQUARE) {
                paintCoordinates(sprite, own, rim);
            }
        });
    }

    /** Writes a few words on the rim under a grid, such as the opening's name. */
    public static void paintTitle(Surface surface, Grid grid, Text title) {
        Box felt = grid.bounds();
        double rim = outline(grid).bottom() - felt.bottom();
        surface.write(title, new Box(felt.x(), felt.bottom(), felt.width(), rim), onRim(Math.max(11, rim * 0.6)));
    }

    /** Paints ruled felt under a grid of any size. */
    static void paintFelt(Surface surface, Grid grid) {
        Box felt = grid.bounds();
        surface.blend(
                Shape.rounded(felt, 0),
                new Spot(felt.x(), felt.y()),
                Tint.FELT.mixed(Tint.WHITE, 0.04),
                new Spot(felt.x(), felt.bottom()),
                Tint.FELT.mixed(Tint.BLACK, 0.08));
        double width = Math.max(1, Math.round(grid.box(0).size() / 60));
        for (int column = 1; column < grid.columns(); column++) {
            surface.fill(
                    new Box(grid.box(column, 0).x() - Math.floor(width / 2), felt.y(), width, felt.height()), RULING);
        }
        for (int row = 1; row < grid.rows(); row++) {
            surface.fill(new Box(felt.x(), grid.box(0, row).y() - Math.floor(width / 2), felt.width(), width), RULING);
        }
    }

    private static void paintRim(Surface surface, Box box, double rim) {
        surface.blend(
                Shape.rounded(box, rim * 0.6),
                new Spot(box.x(), box.y()),
                Tint.WOOD.mixed(Tint.ORANGE, 0.1),
                new Spot(box.x(), box.bottom()),
                Tint.WOOD);
        surface.stroke(Shape.rounded(box.inset(0.75), rim * 0.6), Tint.WHITE.faded(0.16), 1);
        surface.fill(Shape.rounded(box.inset(rim * 0.92), rim * 0.08), Tint.BLACK.faded(0.55));
    }

    private static void paintStars(Surface surface, Grid grid) {
        for (Square square : List.of(Square.C3, Square.G3, Square.C7, Square.G7)) {
            Box box = grid.box(square.index());
            surface.fill(Shape.circle(new Spot(box.x() + 0.5, box.y() + 0.5), box.size() * 0.05), RULING);
        }
    }

    private static void paintCoordinates(Surface surface, Grid grid, double rim) {
        Lettering lettering = onRim(Math.max(9, rim * 0.56));
        for (int line = 0; line < Square.SIDE; line++) {
            String name = Square.at(line, line).toString();
            Box box = grid.box(line, line);
            Box above = new Box(box.x(), grid.bounds().y() - rim * 1.06, box.width(), rim);
            Box beside = new Box(grid.bounds().x() - rim, box.y(), rim * 0.94, box.height());
            surface.write(Text.of(name.charAt(0)), above, lettering);
            surface.write(Text.of(name.charAt(1)), beside, lettering);
        }
    }

    private static Lettering onRim(double size) {
        return Lettering.of(size, Tint.WHITE.mixed(Tint.GOLD, 0.35)).bold();
    }
}
