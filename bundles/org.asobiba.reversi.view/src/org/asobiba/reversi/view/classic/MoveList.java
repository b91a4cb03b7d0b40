package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The moves as a native list, in which choosing one reviews it. */
final class MoveList {
    private static final Messages MESSAGES = Messages.beside(MoveList.class);

    private static final double MIN_EMS = 1.8;

    private final org.eclipse.swt.widgets.List list;
    private final ClassicController controller;
    private int followed = -1;

    MoveList(Composite parent, ClassicController controller) {
        this.controller = controller;
        list = new org.eclipse.swt.widgets.List(parent, SWT.SINGLE | SWT.V_SCROLL | SWT.BORDER);

        Widgets.name(list, () -> MESSAGES.text("moves"));
        list.addListener(SWT.Selection, event -> {
            if (controller.offersReview() && list.getSelectionIndex() >= 0) {
                controller.reviewAt(list.getSelectionIndex());
            }
        });
    }

    Control control() {
        return list;
    }

    /** Changes only the rows that differ, so that the list stays where the player has scrolled it. */
    void update() {
        List<String> rows = rows();
        if (list.getItemCount() > rows.size()) {
            list.remove(rows.size(), list.getItemCount() - 1);
        }
        String[] before = list.getItems();
        for (int row = 0; row < rows.size(); row++) {
            if (row >= before.length) {
                list.add(rows.get(row));
            } else if (!before[row].equals(rows.get(row))) {
                list.setItem(row, rows.get(row));
            }
        }
        int current = controller.review().map(GameReview::at).orElse(rows.size() - 1);
        if (current != followed || rows.size() != before.length) {
            followed = current;
            follow();
        }
    }

    /** Places it, and hides it where less than a row would show. */
    void setBounds(Rectangle bounds) {
        list.setVisible(bounds.height >= Widgets.ems(list, MIN_EMS));
        list.setBounds(bounds);
        follow();
    }

    /** Scrolls to the move on the board. Only a review selects it. */
    private void follow() {
        list.setSelection(followed);
        if (controller.review().isEmpty()) {
            list.deselectAll();
        }
    }

    private List<String> rows() {
        List<Placement> moves = controller.board().line().moves();
        Stream<Text> end = controller.review().stream().map(review -> MESSAGES.text("moves.end"));
        return Stream.concat(IntStream.range(0, moves.size()).mapToObj(index -> row(index, moves.get(index))), end)
                .map(Text::get)
                .toList();
    }

    private Text row(int index, Placement move) {
        Text mistake = controller
                .review()
                .flatMap(review -> review.verdict(index))
                .filter(ReviewedMove::mistake)
                .map(verdict -> MESSAGES.text(
                        "moves.mistake",
                        ReversiTexts.signed(-GameReview.discsLost(verdict)),
                        Text.of(verdict.best().square())))
                .orElse(Text.NONE);
        Text pass = move.forcesPass()
                ? MESSAGES.text("moves.pass", ReversiTexts.name(move.colour().opponent()))
                : Text.NONE;
        Text played = MESSAGES.text("moves.move", index + 1, ReversiTexts.name(move.colour()), Text.of(move.square()));
        return Text.join("  ", List.of(played, mistake, pass));
    }
}
