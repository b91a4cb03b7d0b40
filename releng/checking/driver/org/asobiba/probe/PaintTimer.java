package org.asobiba.probe;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Times each paint of a canvas, until the X server has finished it. For the UI thread. */
final class PaintTimer {
    private final List<Double> millis = new ArrayList<>();
    private long began;

    PaintTimer(Control canvas) {
        Display display = canvas.getDisplay();
        display.addFilter(SWT.Paint, event -> {
            if (event.widget == canvas) {
                awaitServer(display);
                began = System.nanoTime();
            }
        });
        canvas.addListener(SWT.Paint, event -> {
            awaitServer(display);
            millis.add((System.nanoTime() - began) / 1e6);
        });
    }

    /** The X server does most of the drawing. A question to it returns only when it has finished. */
    static void awaitServer(Display display) {
        display.getCursorLocation();
    }

    /** The times since the last call. */
    List<Double> take() {
        List<Double> taken = List.copyOf(millis);
        millis.clear();
        return taken;
    }
}
