package org.asobiba.reversi.view.realtime;

import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;

/** One person has both mouse and keyboard. Of two, Black has the mouse and White the keyboard. */
final class RealtimeInput implements InputMapper<Square> {
    private final Table<Square, RealtimeBoard> table;
    private final BoardFeedback feedback;
    private final PendingMoves pending;
    private final SquareEntry entry;

    RealtimeInput(Table<Square, RealtimeBoard> table, BoardFeedback feedback, PendingMoves pending) {
        this.table = table;
        this.pending = pending;
        this.feedback = feedback;
        HumanSides people = table.view().settings().people();

        entry = new SquareEntry(square -> play(people.first(), square), square -> {
            table.moveCursor(square.index());
            play(onKeyboard(people), square);
        });
    }

    static DiscColour onKeyboard(HumanSides people) {
        return people == HumanSides.BOTH ? DiscColour.WHITE : people.first();
    }

    SquareEntry entry() {
        return entry;
    }

    @Override
    public void handle(Input input, Grid grid) {
        if (input instanceof Input.Cancel) {
            pending.releaseAll();
        }
        if (!table.view().isOver()) {
            entry.handle(input, grid);
        }
    }

    @Override
    public void refused(int seat, Square square, Text reason) {
        RealtimeBoard board = table.view();
        DiscColour colour = ColourSeats.colourOf(seat);
        pending.release(colour);
        if (board.isOver() || !board.settings().people().play(colour)) {
            return;
        }
        feedback.refuse(square);
        table.notice(reason);
        if (square.isIn(board.forbidden(colour))) {
            feedback.caption(reason, square);
        }
    }

    private void play(DiscColour colour, Square square) {
        table.play(ColourSeats.of(colour), square);
        // Only now, since playing first runs any tick that is due, and that may land an earlier move.
        pending.hold(table.view(), colour, square);
    }
}
