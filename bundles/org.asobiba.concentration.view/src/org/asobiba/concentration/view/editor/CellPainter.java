package org.asobiba.concentration.view.editor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;

/** Paints the cells of one table: a small picture, if any, and words that are cut short to fit. */
final class CellPainter {
    private static final double ROW_EMS = 2.3;

    private final Table table;
    private final Map<Object, Image> images = new HashMap<>();

    /** @param painter hears of each cell, and calls {@link #paint} */
    CellPainter(Table table, Listener painter) {
        this.table = table;
        table.addListener(SWT.MeasureItem, event -> event.height = Widgets.ems(table, ROW_EMS));
        table.addListener(SWT.EraseItem, event -> event.detail &= ~SWT.FOREGROUND);
        table.addListener(SWT.PaintItem, painter);
        table.addListener(SWT.Dispose, event -> images.values().forEach(Image::dispose));
    }

    void paint(Event cell, Optional<Face> picture, String words) {
        int gap = Widgets.ems(table, 0.4);
        int left = cell.x + gap;
        if (picture.isPresent()) {
            int size = Widgets.ems(table, ROW_EMS) - 3;
            // Twice the size, for a zoom of 200%.
            Image image = images.computeIfAbsent(
                    picture.get().key(),
                    key -> new Image(
                            table.getDisplay(),
                            Widgets.render(
                                    table.getDisplay(),
                                    2 * size,
                                    2 * size,
                                    picture.get().picture())));
            cell.gc.drawImage(image, 0, 0, 2 * size, 2 * size, left, cell.y + (cell.height - size) / 2, size, size);
            left += size + gap;
        }
        String shown =
                shortened(cell.gc, words, cell.x + table.getColumn(cell.index).getWidth() - left - gap);
        cell.gc.setForeground(table.getForeground());
        cell.gc.drawString(shown, left, cell.y + (cell.height - cell.gc.stringExtent(shown).y) / 2, true);
    }

    private static String shortened(GC gc, String words, int room) {
        String shown = words;
        int length = FaceText.length(words);
        for (int width = gc.stringExtent(shown).x; width > room && length > 1; width = gc.stringExtent(shown).x) {
            length = Math.max(1, Math.min(length - 1, length * room / Math.max(1, width)));
            shown = FaceText.cut(words, length) + "…";
        }
        return shown;
    }
}
