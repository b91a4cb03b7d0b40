package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.asobiba.concentration.pictures.ImportLimits;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The bits of grid layout that these dialogs share. */
final class FormRows {
    private FormRows() {}

    /** A composite as wide as its parent, with this many columns. */
    static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        int space = Widgets.ems(parent, 0.5);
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
                .hint(Widgets.ems(control, 4), SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    /** Lets a control take all the room that is free. It asks for so many ems, and does with less. */
    static <C extends Control> C filling(C control, double width, double height) {
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(control, width), Widgets.ems(control, height))
                .applyTo(control);
        return control;
    }

    /** Gives a button room around its words. On a narrow screen the buttons of a row shrink together. */
    static Button sized(Button button) {
        int width = button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Widgets.ems(button, 0.6);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(width, Widgets.ems(button, 2.5))
                .applyTo(button);
        return button;
    }

    /** Gives one of a dialog's own buttons other words, and the width for them. */
    static void reword(Button button, String key) {
        Widgets.say(button, EditorMessages.say(key));
        ((GridData) button.getLayoutData()).widthHint =
                button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Widgets.ems(button, 1.5);
        button.requestLayout();
    }

    /** A button that shares the width of its row with the others. */
    static Button shared(Button button) {
        ((GridData) sized(button).getLayoutData()).grabExcessHorizontalSpace = true;
        return button;
    }

    /** A labelled line of text for a deck's name, in two columns of a row. */
    static org.eclipse.swt.widgets.Text nameField(Composite row) {
        Widgets.label(row, EditorMessages.say("name"));
        org.eclipse.swt.widgets.Text name = stretched(new org.eclipse.swt.widgets.Text(row, SWT.SINGLE | SWT.BORDER));
        name.setTextLimit(ImportLimits.NAME);
        Widgets.name(name, () -> EditorMessages.say("name"));
        return name;
    }

    /** A labelled list of choices, in two columns of a row. */
    static Combo choice(Composite row, Text label, List<Text> items, IntConsumer chosen) {
        Widgets.label(row, label);
        Combo combo = stretched(new Combo(row, SWT.READ_ONLY));
        items.forEach(item -> combo.add(item.get()));
        combo.addListener(SWT.Selection, event -> chosen.accept(combo.getSelectionIndex()));
        Widgets.name(combo, () -> label);
        return combo;
    }

    static Button check(Composite parent, Text label, Consumer<Boolean> changed) {
        Button check = new Button(parent, SWT.CHECK);
        Widgets.say(check, label);
        check.addListener(SWT.Selection, event -> changed.accept(check.getSelection()));
        return check;
    }

    static Widgets.Choice item(String key, Runnable action) {
        return new Widgets.Choice(EditorMessages.say(key), false, action);
    }

    /** Shows or hides a control together with its room. */
    static void show(Control control, boolean shown) {
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.setVisible(shown);
        control.requestLayout();
    }
}
