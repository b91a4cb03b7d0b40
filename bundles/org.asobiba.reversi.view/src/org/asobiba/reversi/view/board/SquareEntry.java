package org.asobiba.reversi.view.board;

import java.util.OptionalInt;
import java.util.function.Consumer;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Turns input into squares: a click, Space or Enter at the cursor, or a typed name such as {@code d3}. */
public final class SquareEntry {
    private final Consumer<Square> clicked;
    private final Consumer<Square> keyed;
    private OptionalInt typedColumn = OptionalInt.empty();

    /** Tells the mouse's squares and the keyboard's apart, since two people may be playing. */
    public SquareEntry(Consumer<Square> clicked, Consumer<Square> keyed) {
        this.clicked = clicked;
        this.keyed = keyed;
    }

    /** Takes one piece of input. The mouse never disturbs a name that is half typed. */
    public void handle(Input input, Grid grid) {
        if (input instanceof Input.Press press) {
            grid.cellAt(press.at()).ifPresent(cell -> clicked.accept(Square.of(cell)));
        } else if (input instanceof Input.Typed typed) {
            type(typed.character());
        } else if (input instanceof Input.Activate activate) {
            typedColumn = OptionalInt.empty();
            keyed.accept(Square.of(activate.cell()));
        } else if (input instanceof Input.Cancel) {
            typedColumn = OptionalInt.empty();
        }
    }

    /** Lights the column whose letter has been typed. */
    public void paint(Surface surface, Grid grid) {
        typedColumn.ifPresent(column -> {
            Box strip = grid.bounds().part((double) column / Square.SIDE, 0, 1.0 / Square.SIDE, 1);
            surface.fill(strip, Tint.YELLOW.faded(0.2));
            surface.stroke(Shape.rounded(strip.inset(1), 2), Tint.YELLOW, 2);
        });
    }

    private void type(char character) {
        OptionalInt column = typedColumn;
        typedColumn = isWithin(character, 'a') ? OptionalInt.of(character - 'a') : OptionalInt.empty();
        if (column.isPresent() && isWithin(character, '1')) {
            keyed.accept(Square.at(column.getAsInt(), character - '1'));
        }
    }

    private static boolean isWithin(char character, char first) {
        return first <= character && character < first + Square.SIDE;
    }
}
