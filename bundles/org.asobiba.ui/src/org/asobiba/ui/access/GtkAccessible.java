package org.asobiba.ui.access;

import java.nio.charset.StandardCharsets;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/**
 * Sets what screen readers get from a control on GTK. There SWT asks its accessible listeners only for widgets that it
 * draws itself, and has no public way to reach the others.
 */
final class GtkAccessible {
    private GtkAccessible() {}

    static void setName(Control control, String name) {
        set(control, false, "accessible-name", name);
    }

    static void setDescription(Control control, String description) {
        set(control, false, "accessible-description", description);
    }

    /** A shell's own handle is that of a panel inside its window. */
    static void setWindowName(Shell window, String name) {
        set(window, true, "accessible-name", name);
    }

    private static void set(Control control, boolean toplevel, String property, String value) {
        try {
            Class<?> gtk = Bindings.named("gtk3.GTK3");
            Object widget = Widget.class.getField("handle").get(control);
            if (toplevel) {
                widget = gtk.getMethod("gtk_widget_get_toplevel", long.class).invoke(null, widget);
            }
            Object accessible =
                    gtk.getMethod("gtk_widget_get_accessible", long.class).invoke(null, widget);
            Bindings.named("gtk.OS")
                    .getMethod("g_object_set", long.class, byte[].class, byte[].class, long.class)
                    .invoke(null, accessible, terminated(property), terminated(value), 0L);
        } catch (ReflectiveOperationException e) {
            ILog.of(GtkAccessible.class).warn("Screen readers will miss a control's " + property, e);
        }
    }

    private static byte[] terminated(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }
}
