package org.asobiba.reversi.view.classic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TableColumn;

/** The moves as a native table, with Black's on the left and White's on the right. */
final class MoveList {
    private static final Messages MESSAGES = Messages.beside(MoveList.class);
    private static final double MIN_EMS = 1.8;
    private static final int COLUMNS = 2;

    private final org.eclipse.swt.widgets.Table table;
    private List<String> shown = List.of();

    MoveList(Composite parent) {
        table = new org.eclipse.swt.widgets.Table(
                parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL | SWT.BORDER);
        Widgets.name(table, () -> MESSAGES.text("moves"));
        // The headers are hidden, and only name the columns for screen readers.
        Stream.of(DiscColour.values())
                .forEach(colour -> new TableColumn(table, SWT.NONE)
                        .setText(ReversiTexts.name(colour).get()));
    }

    /** The cells, row by row. A move has the number of its disc, so a pass has none. */
    static List<Text> cells(Line line) {
        List<Text> cells = new ArrayList<>();
        if (line.after(0).toMove() == DiscColour.WHITE && line.length() > 0) {
            cells.add(Text.NONE);
        }
        for (int index = 0; index < line.length(); index++) {
            Placement move = line.moves().get(index);
            cells.add(MESSAGES.text("moves.move", index + 1, Text.of(move.square())));
            if (move.forcesPass()) {
                cells.add(MESSAGES.text("moves.pass"));
            }
        }
        return cells;
    }

    Control control() {
        return table;
    }

    /** The list stays where the player has scrolled it until the moves change. */
    void show(Line line) {
        List<String> cells = cells(line).stream().map(Text::get).toList();
        if (cells.equals(shown)) {
            return;
        }
        shown = cells;
        table.setItemCount((cells.size() + 1) / COLUMNS);
        for (int cell = 0; cell < COLUMNS * table.getItemCount(); cell++) {
            table.getItem(cell / COLUMNS).setText(cell % COLUMNS, cell < cells.size() ? cells.get(cell) : "");
        }
        scrollToEnd();
    }

    /** Places it, and hides it where less than a row would show. */
    void setBounds(Rectangle bounds) {
        table.setVisible(bounds.height >= Widgets.ems(table, MIN_EMS));
        table.setBounds(bounds);
        Stream.of(table.getColumns())
                .forEach(column -> column.setWidth(Math.max(1, (bounds.width - Widgets.ems(table, 1.5)) / COLUMNS)));
        scrollToEnd();
    }

    private void scrollToEnd() {
        if (table.getItemCount() > 0) {
            table.showItem(table.getItem(table.getItemCount() - 1));
        }
    }
}
