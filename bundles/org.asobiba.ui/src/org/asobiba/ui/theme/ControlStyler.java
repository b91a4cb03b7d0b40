package org.asobiba.ui.theme;

import org.asobiba.ui.access.Bindings;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Scrollable;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;

/** Gives a control the theme's colours and font. SWT asks for that when it is made, and after each {@code reskin}. */
final class ControlStyler {
    private static final int MIN_BAR_HEIGHT = 60;
    private static final double HEADER_EMS = 2.6;

    private final Theme theme;

    ControlStyler(Theme theme) {
        this.theme = theme;
    }

    void apply(Control control) {
        Style style = Style.of(control);
        style.showWords();
        if (control instanceof Button button && (button.getStyle() & SWT.PUSH) != 0) {
            ButtonFace.attach(button, theme);
            // GTK draws the native words past the edge of a narrow button, where they would show as specks.
            button.setForeground(new Color(0, 0, 0, 0));
            if ("win32".equals(SWT.getPlatform())) {
                // The native button shows for an instant before each paint of the face. In the face's colour it does
                // not flash.
                button.setBackground(theme.colour(style.isPrimary() ? Tint.INDIGO : Tint.PANEL));
            }
            style.showFont();
        } else if (control instanceof Scale) {
            style.showGround(theme.colour(style.ground()));
        } else {
            applyPlain(control, style);
        }
        keepRoomForBar(control);
        control.redraw();
    }

    /** GTK prints an assertion for a scroll bar that is lower than its slider. A table's begins under the header. */
    private void keepRoomForBar(Control control) {
        if (Bindings.GTK
                && control instanceof Scrollable scrollable
                && scrollable.getVerticalBar() != null
                && control.getLayoutData() instanceof GridData place
                && place.minimumHeight != SWT.DEFAULT) {
            int header = control instanceof Table table && table.getHeaderVisible() ? theme.ems(HEADER_EMS) : 0;
            place.minimumHeight = Math.max(place.minimumHeight, MIN_BAR_HEIGHT + header);
        }
    }

    private void applyPlain(Control control, Style style) {
        // On GTK each setter reparses CSS, so a plain container gets no font or foreground.
        Color ground = theme.colour(isField(control) ? fieldGround(control) : style.ground());
        style.showGround(ground);
        if (control.getClass() != Composite.class && control.getClass() != Canvas.class) {
            control.setForeground(
                    isBlank(control) ? ground : theme.colour(control.getEnabled() ? style.ink() : Tint.MUTED));
            style.showFont();
        }
        if (control instanceof Table table) {
            Selection.attach(table, theme);
            table.setHeaderBackground(theme.colour(Tint.SUNKEN));
            table.setHeaderForeground(theme.colour(Tint.INK));
        } else if (control instanceof org.eclipse.swt.widgets.List list) {
            Selection.dress(list, theme);
        }
    }

    private static boolean isBlank(Control control) {
        return BlankLabels.isOn() && (!(control instanceof Label label) || BlankLabels.hides(label.getText()));
    }

    private static Tint fieldGround(Control control) {
        return control.getEnabled() ? Tint.PANEL : Tint.SUNKEN;
    }

    private static boolean isField(Control control) {
        return control instanceof org.eclipse.swt.widgets.Text && (control.getStyle() & SWT.BORDER) != 0
                || control instanceof org.eclipse.swt.widgets.List
                || control instanceof Combo
                || control instanceof Table
                || control instanceof Tree;
    }
}
