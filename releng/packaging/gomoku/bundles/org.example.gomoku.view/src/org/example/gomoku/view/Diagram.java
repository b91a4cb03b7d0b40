package org.example.gomoku.view;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.example.gomoku.model.Stone;

/**
 * A piece of a board, for the tile and the help.
 *
 * @param rows "x" is black and "o" is white, or capitals at the ends of a winning line; "!" is a warning and "?" a hint
 */
record Diagram(List<String> rows) implements Drawing {
    static final Diagram TILE = of(".X.....", "..xo...", ".oxxxo.", "..oox..", "...o.X.");
    static final Diagram FIVE = of(".X.....", "..xo...", ".ooxo..", "..xox..", "....oX.");
    static final Diagram FOUR = of(".......", "...x...", "xoooo!.", "..xx...", "....x..");
    static final Diagram THREE = of(".......", "...x...", ".!ooo!.", "..xx...", ".......");
    static final Diagram FORK = of("....o..", ".oxxx?.", "..o.ox.", "...o.x.", ".......");
    static final Diagram HINT = of(".......", "..xo...", "...xo..", "..o.?..", ".......");

    private static Diagram of(String... rows) {
        return new Diagram(List.of(rows));
    }

    @Override
    public void draw(Surface surface, Box box) {
        int columns = rows.get(0).length();

        double cell = Math.min(box.height() / (rows.size() + 0.3), box.width() / (columns + 0.3));
        Grid grid = new Grid(Box.around(box.centre(), columns * cell, rows.size() * cell), columns, rows.size(), 0);
        BoardArt.drawWood(surface, box);
        surface.clipped(
                Shape.rounded(box, 0),
                () -> BoardArt.drawLines(
                        surface, new Grid(grid.bounds().inset(-4 * cell), columns + 8, rows.size() + 8, 0)));
        String marks = String.join("", rows);
        for (int index = 0; index < marks.length(); index++) {
            Box place = grid.box(index);
            switch (Character.toLowerCase(marks.charAt(index))) {
                case 'x' -> new StoneArt(Stone.BLACK).draw(surface, place);
                case 'o' -> new StoneArt(Stone.WHITE).draw(surface, place);
                case '!' -> Marks.drawWarning(surface, place);
                case '?' -> Marks.drawHint(surface, place);
                default -> {}
            }
        }
        if (marks.contains("X")) {
            Marks.drawLine(surface, grid.box(marks.indexOf('X')), grid.box(marks.lastIndexOf('X')), 1);
        }
    }
}
