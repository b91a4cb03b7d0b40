package org.asobiba.app;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The list of a dialog's pages: a real table, with roomy rows. */
final class PageList {
    private PageList() {}

    static Table create(Composite parent) {
        Table list = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
        Theme theme = Theme.of(list);
        list.addListener(SWT.MeasureItem, event -> event.height = theme.ems(2.5));
        list.addListener(SWT.EraseItem, event -> event.detail &= ~SWT.FOREGROUND);
        list.addListener(SWT.PaintItem, event -> {
            TableItem item = (TableItem) event.item;
            boolean chosen = list.isSelected(list.indexOf(item));
            Lettering lettering =
                    chosen ? Lettering.of(theme.em(), Tint.INK).bold() : Lettering.of(theme.em(), Tint.INK);
            double margin = 0.6 * theme.em();
            Box row = new Box(margin, event.y, list.getClientArea().width - 2 * margin, event.height);
            theme.draw(event.gc, row, (surface, box) -> surface.write(Text.of(item.getText()), box, lettering.left()));
        });
        return list;
    }
}
