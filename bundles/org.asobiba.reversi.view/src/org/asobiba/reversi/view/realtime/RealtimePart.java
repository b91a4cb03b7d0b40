package org.asobiba.reversi.view.realtime;

import jakarta.annotation.PostConstruct;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.Effects;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of Real-time Reversi. */
public final class RealtimePart {
    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, RealtimePart::board);
    }

    private static Board<Square, RealtimeBoard, Placement> board(Table<Square, RealtimeBoard> table) {
        BoardFeedback feedback = new BoardFeedback(Effects.of(table));
        PendingMoves pending = new PendingMoves();
        RealtimeInput input = new RealtimeInput(table, feedback, pending);
        return new Board<>(
                        new RealtimePainter(table, input.entry(), feedback, pending),
                        input,
                        new RealtimeDescriber(table))
                .opensWith(table.option(ReversiOptions.COUNTDOWN) ? Board.Opening.COUNTDOWN : Board.Opening.TITLE)
                .withExtras(parent -> ShareBar.create(parent, () -> table.view().position()));
    }
}
