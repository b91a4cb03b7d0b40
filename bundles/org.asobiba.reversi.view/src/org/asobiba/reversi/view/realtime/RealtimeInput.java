package org.asobiba.reversi.view.realtime;

import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.model.play.Seats;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.view.board.Flashes;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;

/** One person has both mouse and keyboard. Of two, Black has the mouse and White the keyboard. */
final class RealtimeInput implements InputMapper<Square> {
    private final Table<Square, RealtimeBoard> table;
    private final Flashes flashes;
    private final Hands hands;
    private final SquareEntry entry;

    RealtimeInput(Table<Square, RealtimeBoard> table, Flashes flashes, Hands hands) {
        this.table = table;
        this.hands = hands;
        this.flashes = flashes;
        People people = table.view().settings().people();

        entry = new SquareEntry(square -> play(people.first(), square), square -> {
            table.moveCursor(square.index());
            play(onKeyboard(people), square);
        });
    }

    static Colour onKeyboard(People people) {
        return people == People.BOTH ? Colour.WHITE : people.first();
    }

    SquareEntry entry() {
        return entry;
    }

    @Override
    public void handle(Input input, Grid grid) {
        if (input instanceof Input.Cancel) {
            hands.releaseAll();
        }
        if (!table.view().isOver()) {
            entry.handle(input, grid);
        }
    }

    @Override
    public void refused(int seat, Square square, Text reason) {
        RealtimeBoard board = table.view();
        Colour colour = Seats.colourOf(seat);
        hands.release(colour);
        if (board.isOver() || !board.settings().people().play(colour)) {
            return;
        }
        flashes.refuse(square);
        table.notice(reason);
        if (square.isIn(board.forbidden(colour))) {
            flashes.caption(reason, square);
        }
    }

    private void play(Colour colour, Square square) {
        table.play(Seats.of(colour), square);
        // Only now, since playing first runs any tick that is due, and that may land an earlier move.
        hands.reach(table.view(), colour, square);
    }
}
