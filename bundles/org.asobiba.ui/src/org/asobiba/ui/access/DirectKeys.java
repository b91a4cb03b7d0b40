package org.asobiba.ui.access;

import java.lang.reflect.Method;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Keeps a Japanese input method from composing the keys that are meant for a canvas. Text fields still convert. */
public final class DirectKeys {
    /** While a display has data under this key, SWT gives the canvases that it makes on GTK no input method. */
    private static final String GTK_NO_INPUT_METHOD = "org.eclipse.swt.internal.gtk.noInputMethod";

    private DirectKeys() {}

    /** A canvas that gets each key as it is pressed. */
    public static Canvas canvas(Composite parent, int style) {
        Display display = parent.getDisplay();
        display.setData(GTK_NO_INPUT_METHOD, Boolean.TRUE);
        Canvas canvas;
        try {
            canvas = new Canvas(parent, style);
        } finally {
            display.setData(GTK_NO_INPUT_METHOD, null);
        }
        if (Bindings.COCOA) {
            allowOnlyLatinSources(canvas);
        } else if (!Bindings.GTK) {
            closeWhileFocused(canvas);
        }
        return canvas;
    }

    /** On Windows all controls share one input method, so the next text field must find it as it was. */
    private static void closeWhileFocused(Canvas canvas) {
        int[] before = {SWT.NONE};
        canvas.addListener(SWT.FocusIn, event -> {
            before[0] = canvas.getShell().getImeInputMode();
            canvas.getShell().setImeInputMode(SWT.NONE);
        });
        canvas.addListener(SWT.FocusOut, event -> {
            if (before[0] != SWT.NONE) {
                canvas.getShell().setImeInputMode(before[0]);
            }
        });
    }

    /** On macOS a canvas passes every key to its view's input context, which can be limited to some languages. */
    private static void allowOnlyLatinSources(Canvas canvas) {
        try {
            Class<?> os = Bindings.named("cocoa.OS");
            Class<?> object = Bindings.named("cocoa.id");
            Method selector = os.getMethod("sel_registerName", String.class);
            Object english = Bindings.named("cocoa.NSString")
                    .getMethod("stringWith", String.class)
                    .invoke(null, "en");
            Object locales = Bindings.named("cocoa.NSArray")
                    .getMethod("arrayWithObject", object)
                    .invoke(null, english);
            Object view =
                    object.getField("id").get(Control.class.getField("view").get(canvas));
            Object context = os.getMethod("objc_msgSend", long.class, long.class)
                    .invoke(null, view, selector.invoke(null, "inputContext"));
            os.getMethod("objc_msgSend", long.class, long.class, long.class)
                    .invoke(
                            null,
                            context,
                            selector.invoke(null, "setAllowedInputSourceLocales:"),
                            object.getField("id").get(locales));
        } catch (ReflectiveOperationException e) {
            ILog.of(DirectKeys.class).warn("An input method may take the board's keys", e);
        }
    }
}
