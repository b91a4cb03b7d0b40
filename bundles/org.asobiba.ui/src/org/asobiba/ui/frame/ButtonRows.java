package org.asobiba.ui.frame;

import java.util.List;
import java.util.function.IntSupplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Lays the controls at the foot of the side panel out in rows of equal cells, sized by the panel's text. */
final class ButtonRows {
    private static final double ROW_EMS = 2.75;

    private ButtonRows() {}

    static void arrange(GameFrame frame, Composite parent, List<List<Control>> rows) {
        IntSupplier rowHeight = () -> (int) (ROW_EMS * frame.panel().em());
        parent.setLayout(new CallbackLayout(
                area -> {
                    for (int row = 0; row < rows.size(); row++) {
                        place(rows.get(row), area.width, row * rowHeight.getAsInt(), rowHeight.getAsInt());
                    }
                },
                () -> rows.size() * rowHeight.getAsInt()));
    }

    private static void place(List<Control> row, int width, int top, int height) {
        for (int index = 0; index < row.size(); index++) {
            row.get(index).setBounds(index * width / row.size(), top, width / row.size(), height);
        }
    }
}
