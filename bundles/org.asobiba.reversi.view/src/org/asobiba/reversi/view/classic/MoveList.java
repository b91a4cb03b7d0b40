package org.asobiba.reversi.view.classic;

import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The moves as a native list. */
final class MoveList {
    private static final Messages MESSAGES = Messages.beside(MoveList.class);
    private static final double MIN_EMS = 1.8;

    private final org.eclipse.swt.widgets.List list;

    MoveList(Composite parent) {
        list = new org.eclipse.swt.widgets.List(parent, SWT.SINGLE | SWT.V_SCROLL | SWT.BORDER);
        Widgets.name(list, () -> MESSAGES.text("moves"));
    }

    Control control() {
        return list;
    }

    /** Changes only the rows that differ, so that the list stays where the player has scrolled it until a move is made. */
    void show(Line line) {
        String[] before = list.getItems();
        if (before.length > line.length()) {
            list.remove(line.length(), before.length - 1);
        }
        for (int index = 0; index < line.length(); index++) {
            String row = row(index, line.moves().get(index)).get();
            if (index >= before.length) {
                list.add(row);
            } else if (!before[index].equals(row)) {
                list.setItem(index, row);
            }
        }
        if (before.length != line.length()) {
            scrollToEnd();
        }
    }

    /** Places it, and hides it where less than a row would show. */
    void setBounds(Rectangle bounds) {
        list.setVisible(bounds.height >= Widgets.ems(list, MIN_EMS));
        list.setBounds(bounds);
        scrollToEnd();
    }

    private void scrollToEnd() {
        list.setSelection(list.getItemCount() - 1);
        list.deselectAll();
    }

    private static Text row(int index, Placement move) {
        Text pass = move.forcesPass()
                ? MESSAGES.text("moves.pass", ReversiTexts.name(move.colour().opponent()))
                : Text.NONE;
        Text played = MESSAGES.text("moves.move", index + 1, ReversiTexts.name(move.colour()), Text.of(move.square()));
        return Text.join("  ", List.of(played, pass));
    }
}
