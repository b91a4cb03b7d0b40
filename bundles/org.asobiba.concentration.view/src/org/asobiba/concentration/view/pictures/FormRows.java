package org.asobiba.concentration.view.pictures;

import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The bits of grid layout that these dialogs share. */
final class FormRows {
    private FormRows() {}

    /** A composite as wide as its parent, with this many columns. */
    static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        int space = Widgets.ems(parent, 0.6);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .spacing(space, space)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** Lets a control take the width that is free, without asking for any. */
    static <C extends Control> C stretched(C control) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Widgets.ems(control, 10), SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    /** Gives a button room around its words. */
    static Button sized(Button button) {
        int width = button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Widgets.ems(button, 1.5);
        GridDataFactory.fillDefaults().hint(width, Widgets.ems(button, 2.6)).applyTo(button);
        return button;
    }

    /** Shows or hides a control together with its room. */
    static void show(Control control, boolean shown) {
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.setVisible(shown);
        control.requestLayout();
    }
}
