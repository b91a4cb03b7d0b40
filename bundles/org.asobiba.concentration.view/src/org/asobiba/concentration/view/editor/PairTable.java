package org.asobiba.concentration.view.editor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The pairs of a deck, one to a row. A row is filled in only when it comes into view. */
final class PairTable {
    private static final double ROW_EMS = 2.3;
    private static final double NUMBER_EMS = 3.4;

    private final Table table;
    private final DeckEdits edits;
    private final Thumbnails thumbnails;
    private final Map<Object, Image> images = new HashMap<>();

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
        table.addListener(SWT.MeasureItem, event -> event.height = Widgets.ems(table, ROW_EMS));
        table.addListener(SWT.EraseItem, event -> event.detail &= ~SWT.FOREGROUND);
        table.addListener(SWT.PaintItem, this::paint);
        table.addListener(SWT.Resize, event -> fitColumns());
        table.addListener(SWT.Dispose, event -> images.values().forEach(Image::dispose));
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

    private void paint(Event event) {
        if (!(event.item.getData() instanceof Integer row)) {
            return;
        }
        int gap = Widgets.ems(table, 0.3);
        int left = event.x + gap;
        String words = row < edits.size() ? String.valueOf(row + 1) : "+";
        if (event.index > 0) {
            CardFace face = PairSide.values()[event.index - 1].of(edits.pairAt(row));
            words = (face.sound().isPresent() ? "♪ " : "") + face.text();
            if (face.picture().isPresent()) {
                int size = Math.min(event.height, Widgets.ems(table, ROW_EMS)) - 2;
                Image image = imageOf(face.picture().get(), 2 * size);
                Rectangle pixels = image.getBounds();
                event.gc.drawImage(
                        image,
                        0,
                        0,
                        pixels.width,
                        pixels.height,
                        left,
                        event.y + (event.height - size) / 2,
                        size,
                        size);
                left += size + gap;
            } else if (row == edits.size() && event.index == 1) {
                words = EditorMessages.say("row.new").get();
                event.gc.setAlpha(170);
            }
        }
        int room = event.x + table.getColumn(event.index).getWidth() - left - gap;
        String shown = event.index == 0 ? words : shortened(event.gc, words, room);
        event.gc.setForeground(table.getForeground());
        event.gc.drawString(shown, left, event.y + (event.height - event.gc.stringExtent(shown).y) / 2, true);
        event.gc.setAlpha(255);
    }

    private static String shortened(GC gc, String words, int room) {
        String shown = words;
        int length = FaceText.length(words);
        for (int width = gc.stringExtent(shown).x; width > room && length > 1; width = gc.stringExtent(shown).x) {
            length = Math.max(1, Math.min(length - 1, length * room / width));
            shown = FaceText.cut(words, length) + "…";
        }
        return shown;
    }

    private Image imageOf(FacePicture picture, int size) {
        Face face = thumbnails.face(CardFace.of(picture));
        return images.computeIfAbsent(
                face.key(),
                key -> new Image(table.getDisplay(), Widgets.render(table.getDisplay(), size, size, face.picture())));
    }
}
