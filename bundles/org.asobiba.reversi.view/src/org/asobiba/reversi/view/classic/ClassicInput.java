package org.asobiba.reversi.view.classic;

import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.view.board.ReversiBoard;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;

/** The mouse and keys on the board of a classic game. */
record ClassicInput(Table<ClassicMove, ClassicBoard> table, ReversiBoard display, Shortcuts shortcuts)
        implements InputMapper<ClassicMove> {
    @Override
    public void handle(Input input, Grid grid) {
        if (!table.view().isOver()) {
            display.handle(input, grid);
        }
        shortcuts.handle(input);
    }

    @Override
    public void refused(int seat, ClassicMove move, Text reason) {
        if (table.view().awaitsPerson()) {
            table.notice(reason);
        } else {
            // A notice would outlast the computer's turn, and then say the wrong thing.
            table.narrate(reason);
        }
        if (move instanceof ClassicMove.Place place) {
            display.feedback().refuse(place.square());
        }
    }
}
