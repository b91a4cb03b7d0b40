package org.asobiba.testkit.view;

import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.GridBoard;
import org.asobiba.ui.Piece;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;

/** A sound view for tests to break. */
class NoughtsView extends TypedView<Integer, String, Integer> {
    NoughtsView() {
        super(new Noughts());
    }

    @Override
    public Board<Integer, String, Integer> board(Table<Integer, String> table) {
        return grid(table).board();
    }

    GridBoard<Integer, String> grid(Table<Integer, String> table) {
        return new GridBoard<>(table, 3, 3, (cells, cell) -> piece(cells.substring(cell, cell + 1)), cell -> cell);
    }

    Piece piece(String mark) {
        return ".".equals(mark)
                ? Piece.empty(text("empty"))
                : new Piece(
                        mark,
                        Text.of(mark),
                        (surface, box) -> surface.fill(Shape.oval(box), "x".equals(mark) ? Tint.RED : Tint.BLUE));
    }
}
