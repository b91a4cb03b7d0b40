package org.asobiba.ui.theme;

import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.List;
import org.eclipse.swt.widgets.Table;

/** Paints the chosen row of a table or a list in the palette. The desktop's own blue is too light to carry white text. */
final class Selection {
    private static final String KEY = Selection.class.getName();
    private static final String GTK_CSS = "org.eclipse.swt.internal.gtk.css";

    /** Pale, because GTK keeps the table's usual text colour in a selected row. */
    static final Paint GROUND = Tint.PANEL.mixed(Tint.INDIGO, 0.25);

    private Selection() {}

    /** A list cannot be painted over. GTK takes a style sheet for it, and the other platforms ignore that. */
    static void dress(List list, Theme theme) {
        String css = "treeview:selected { background-color: %s; color: %s; }"
                .formatted(cssOf(theme.colour(GROUND)), cssOf(theme.colour(Tint.INK)));
        if (!css.equals(list.getData(GTK_CSS))) {
            list.setData(GTK_CSS, css);
        }
    }

    private static String cssOf(Color colour) {
        return "rgb(" + colour.getRed() + "," + colour.getGreen() + "," + colour.getBlue() + ")";
    }

    static void attach(Table table, Theme theme) {
        if (table.getData(KEY) != null) {
            return;
        }
        table.setData(KEY, Boolean.TRUE);
        table.addListener(SWT.EraseItem, event -> {
            if ((event.detail & SWT.SELECTED) != 0) {
                event.detail &= ~(SWT.SELECTED | SWT.FOCUSED | SWT.HOT | SWT.BACKGROUND);
                event.gc.setBackground(theme.colour(GROUND));
                event.gc.fillRectangle(0, event.y, table.getClientArea().width + event.x + event.width, event.height);
                if (table.isFocusControl()) {
                    event.gc.setBackground(theme.colour(Tint.INDIGO));
                    event.gc.fillRectangle(0, event.y, theme.ems(0.3), event.height);
                }
                event.gc.setForeground(theme.colour(Tint.INK));
            }
        });
        table.addListener(SWT.FocusIn, event -> table.redraw());
        table.addListener(SWT.FocusOut, event -> table.redraw());
    }
}
