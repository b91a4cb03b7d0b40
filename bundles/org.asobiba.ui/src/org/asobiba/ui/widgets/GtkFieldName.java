package org.asobiba.ui.widgets;

import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Widget;

/**
 * Names a native field for screen readers on GTK. There SWT asks its accessible listeners only for widgets that it draws
 * itself, and has no public way to name the others, so this calls its internal bindings.
 */
final class GtkFieldName {
    private GtkFieldName() {}

    static void attach(Control control, Supplier<Text> name) {
        boolean field =
                control instanceof org.eclipse.swt.widgets.Text || control instanceof Combo || control instanceof Table;
        if (field && "gtk".equals(SWT.getPlatform())) {
            Runnable update = () -> {
                if (!control.isDisposed()) {
                    set(control, name.get().get());
                }
            };
            // Later, since the name may depend on controls that the caller has yet to make.
            control.getDisplay().asyncExec(update);
            control.addListener(SWT.FocusIn, event -> update.run());
        }
    }

    private static void set(Control control, String name) {
        try {
            Object accessible = binding("gtk3.GTK3")
                    .getMethod("gtk_widget_get_accessible", long.class)
                    .invoke(null, Widget.class.getField("handle").get(control));
            binding("gtk.OS")
                    .getMethod("g_object_set", long.class, byte[].class, byte[].class, long.class)
                    .invoke(null, accessible, terminated("accessible-name"), terminated(name), 0L);
        } catch (ReflectiveOperationException e) {
            ILog.of(GtkFieldName.class).warn("A field has no name for screen readers", e);
        }
    }

    private static Class<?> binding(String name) throws ClassNotFoundException {
        return Class.forName("org.eclipse.swt.internal." + name, true, SWT.class.getClassLoader());
    }

    private static byte[] terminated(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }
}
