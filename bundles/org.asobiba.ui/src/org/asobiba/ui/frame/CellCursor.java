package org.asobiba.ui.frame;

import java.util.OptionalInt;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.SWT;

/** Where the pointer and the keyboard are on a board. The keyboard's ring shows only once the keyboard is in use. */
final class CellCursor {
    private int cell;
    private boolean shown;
    private boolean keyboardLeads;
    private OptionalInt pointer = OptionalInt.empty();

    int cell(Grid grid) {
        return Math.min(cell, grid.cells() - 1);
    }

    OptionalInt hover(Grid grid) {
        boolean onGrid = pointer.orElse(0) < grid.cells();
        return keyboardLeads ? OptionalInt.of(cell(grid)) : onGrid ? pointer : OptionalInt.empty();
    }

    void moveTo(int newCell) {
        cell = Math.max(0, newCell);
        show();
    }

    /** Moves it without showing it. */
    void startAt(int firstCell) {
        cell = Math.max(0, firstCell);
    }

    void show() {
        shown = true;
        keyboardLeads = true;
    }

    /** Follows the pointer, and tells whether that changes the picture. */
    boolean point(OptionalInt under) {
        boolean changed = !under.equals(pointer);
        pointer = under;
        keyboardLeads &= !changed;
        return changed;
    }

    /** Takes an arrow, Home, End or a page key, and tells whether it was one. */
    boolean navigate(int keyCode, Grid grid) {
        int column = cell(grid) % grid.columns();
        int row = cell(grid) / grid.columns();
        switch (keyCode) {
            case SWT.ARROW_LEFT -> column = Math.max(0, column - 1);
            case SWT.ARROW_RIGHT -> column = Math.min(grid.columns() - 1, column + 1);
            case SWT.ARROW_UP -> row = Math.max(0, row - 1);
            case SWT.ARROW_DOWN -> row = Math.min(grid.rows() - 1, row + 1);
            case SWT.HOME -> column = 0;
            case SWT.END -> column = grid.columns() - 1;
            case SWT.PAGE_UP -> row = 0;
            case SWT.PAGE_DOWN -> row = grid.rows() - 1;
            default -> {
                return false;
            }
        }
        moveTo(row * grid.columns() + column);
        return true;
    }

    void draw(Surface surface, Grid grid) {
        if (shown) {
            Box box = grid.box(cell(grid));
            double width = Math.max(2.5, box.size() * 0.04);
            Shape ring = Shape.rounded(box.inset(-Math.min(width, grid.gap() / 2)), box.size() * 0.14);
            // Two colours, so that it shows on any board.
            surface.stroke(ring, Tint.BLACK, width + 3);
            surface.stroke(ring, Tint.YELLOW, width);
        }
    }
}
