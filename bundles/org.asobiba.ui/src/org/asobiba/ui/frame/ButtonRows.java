package org.asobiba.ui.frame;

import java.util.List;
import java.util.function.IntSupplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Lays the controls at the foot of the side panel out in rows of cells, sized by the panel's text. */
final class ButtonRows {
    private static final double ROW_EMS = 2.75;
    private static final double WIDE = 1.25;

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

    /** Gives a control more of its row than the others have, for longer words. */
    static void widen(Control control) {
        control.setLayoutData(WIDE);
    }

    private static double weight(Control control) {
        return control.getLayoutData() instanceof Double weight ? weight : 1;
    }

    private static void place(List<Control> row, int width, int top, int height) {
        double unit = width / row.stream().mapToDouble(ButtonRows::weight).sum();
        double left = 0;
        for (Control control : row) {
            double cell = unit * weight(control);
            control.setBounds((int) Math.round(left), top, (int) cell, height);
            left += cell;
        }
    }
}
