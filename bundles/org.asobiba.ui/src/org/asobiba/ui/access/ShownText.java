package org.asobiba.ui.access;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Text;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The words on show that the focus never reaches: labels, and the names of pictures. */
public final class ShownText {
    private ShownText() {}

    /** One line each, in the order of the controls. A field's label is left to the field, which is named after it. */
    public static Text in(Composite parent) {
        List<Text> lines = new ArrayList<>();
        Control[] children = parent.getChildren();
        for (int index = 0; index < children.length; index++) {
            boolean namesField = index + 1 < children.length
                    && (children[index + 1] instanceof org.eclipse.swt.widgets.Text
                            || children[index + 1] instanceof Combo);
            if (children[index].getVisible() && !(namesField && children[index] instanceof Label)) {
                lines.add(of(children[index]));
            }
        }
        return Text.join("\n", lines);
    }

    private static Text of(Control control) {
        if (control instanceof Label label) {
            return Text.of(label.getText().replace("&&", "&"));
        }
        if (control instanceof Canvas && (control.getStyle() & SWT.NO_FOCUS) != 0) {
            return SpokenControl.nameOf(control);
        }
        return control instanceof Composite composite ? in(composite) : Text.NONE;
    }
}
