package org.asobiba.concentration.view.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The pairs of a deck, one to a row. A row is filled in only when it comes into view. */
final class PairTable {
    private static final int OPAQUE = 255;
    private static final int FAINT = 180;
    private static final double NUMBER_EMS = 3.8;

    private final Table table;
    private final DeckEdits edits;
    private final Thumbnails thumbnails;
    private final CellPainter cells;

    PairTable(Composite parent, DeckEdits edits, Thumbnails thumbnails, Runnable selected) {
        this.edits = edits;
        this.thumbnails = thumbnails;
        table = new Table(
                parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER | SWT.V_SCROLL | SWT.NO_SCROLL);
        table.setHeaderVisible(true);
        for (Text title :
                List.of(EditorMessages.say("column.number"), PairSide.FIRST.label(), PairSide.SECOND.label())) {
            TableColumn column = new TableColumn(table, SWT.LEFT);
            column.setText(title.get());
            column.setResizable(false);
        }
        Widgets.name(table, () -> EditorMessages.say("pairs", edits.size()));
        thumbnails.showIn(table);
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
        cells = new CellPainter(table, this::paint);
        table.addListener(SWT.Resize, event -> fitColumns());

        table.addListener(SWT.Selection, event -> {
            if (table.getSelectionCount() > 0) {
                edits.select(IntStream.of(table.getSelectionIndices()).boxed().toList());
                selected.run();
            }
        });
    }

    Table control() {
        return table;
    }

    /** Shows the deck and its selection as they now are. */
    void update() {
        table.setItemCount(edits.size() + 1);
        table.clearAll();
        int[] rows = edits.selected().stream().mapToInt(Integer::intValue).toArray();
        if (!Arrays.equals(
                rows, IntStream.of(table.getSelectionIndices()).sorted().toArray())) {
            table.setSelection(rows);
        }
        table.redraw();
    }

    private void fitColumns() {
        int number = Widgets.ems(table, NUMBER_EMS);
        int side = Math.max(number, (table.getClientArea().width - number) / 2);
        table.getColumn(0).setWidth(number);
        table.getColumn(1).setWidth(side);
        table.getColumn(2).setWidth(side);
    }

    /** These words are for screen readers. {@link #paint} draws the row. */
    private void fill(TableItem item, int row) {
        Pair pair = edits.pairAt(row);
        item.setData(row);
        item.setText(new String[] {
            row < edits.size()
                    ? String.valueOf(row + 1)
                    : EditorMessages.say("row.new").get(),
            FacePainter.of(pair.first()).name().get(),
            FacePainter.of(pair.second()).name().get()
        });
    }

    private void paint(Event cell) {
        if (!(cell.item.getData() instanceof Integer row)) {
            return;
        }
        if (row >= edits.size()) {
            cell.gc.setAlpha(FAINT);
            cells.paint(
                    cell,
                    Optional.empty(),
                    List.of("+", EditorMessages.say("row.new").get(), "").get(cell.index));
            cell.gc.setAlpha(OPAQUE);
        } else if (cell.index == 0) {
            cells.paint(cell, Optional.empty(), String.valueOf(row + 1));
        } else {
            CardFace face = PairSide.values()[cell.index - 1].of(edits.pairAt(row));
            cells.paint(
                    cell,
                    face.picture().map(CardFace::of).map(thumbnails::face),
                    (face.sound().isPresent() ? "♪ " : "") + face.text());
        }
    }
}
