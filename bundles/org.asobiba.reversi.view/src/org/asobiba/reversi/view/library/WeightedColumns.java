package org.asobiba.reversi.view.library;

import java.util.List;
import org.asobiba.core.text.Text;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** Gives a table columns that share its width. */
final class WeightedColumns {
    private WeightedColumns() {}

    static void add(Table table, List<Column> columns) {
        columns.forEach(column -> new TableColumn(table, column.alignment())
                .setText(column.title().get()));
        int total = columns.stream().mapToInt(Column::weight).sum();
        table.addListener(SWT.Resize, event -> {
            int width = table.getClientArea().width;
            for (int at = 0; at < columns.size(); at++) {
                table.getColumn(at).setWidth(width * columns.get(at).weight() / total);
            }
        });
    }

    /** The alignment is {@link SWT#LEFT} or {@link SWT#RIGHT}. */
    record Column(Text title, int weight, int alignment) {}
}
