package org.asobiba.ui.draw;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Equal cells, numbered from 0 along each row from the top left.
 *
 * @param bounds from the first cell's corner to the last one's
 * @param columns across
 * @param rows down
 * @param gap between neighbours
 */
public record Grid(Box bounds, int columns, int rows, double gap) {
    /**
     * The largest grid in the middle of an area. Its cells lie on whole units, which keeps them sharp.
     *
     * @param aspect a cell's width over its height
     * @param gapShare the gap as a fraction of a cell's width
     */
    public static Grid fit(Box area, int columns, int rows, double aspect, double gapShare) {
        double exact = Math.min(
                area.width() / (columns + gapShare * (columns - 1)),
                area.height() / (rows / aspect + gapShare * (rows - 1)));
        double gap = Math.floor(exact * gapShare);
        double width = columns * (Math.max(1, Math.floor(exact)) + gap) - gap;
        double height = rows * (Math.max(1, Math.floor(exact / aspect)) + gap) - gap;
        Box centred = Box.around(area.centre(), width, height);
        return new Grid(new Box(Math.floor(centred.x()), Math.floor(centred.y()), width, height), columns, rows, gap);
    }

    /** The number of cells. */
    public int cells() {
        return columns * rows;
    }

    /** Where a cell lies. */
    public Box box(int cell) {
        int row = cell / columns;
        return box(cell % columns, row);
    }

    /** Where a cell would lie at a column and row, which may be between whole ones or off the grid. */
    public Box box(double column, double row) {
        double across = (bounds.width() + gap) / columns;
        double down = (bounds.height() + gap) / rows;
        return new Box(bounds.x() + column * across, bounds.y() + row * down, across - gap, down - gap);
    }

    /** The cell at a spot. A gap belongs to none. */
    public OptionalInt cellAt(Spot spot) {
        return IntStream.range(0, cells())
                .filter(cell -> box(cell).contains(spot))
                .findFirst();
    }
}
