package org.asobiba.probe;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** Times the way from the last click before a board appears to the end of that board's first paint. */
final class OpeningTimer {
    private final List<Double> millis = new ArrayList<>();
    private final Display display;
    private long clicked;
    private boolean painted;

    OpeningTimer(Display display) {
        this.display = display;
        display.addFilter(SWT.MouseDown, event -> clicked = System.nanoTime());
        display.addFilter(SWT.Paint, this::paintBegins);
    }

    /** Empty until the board is painted. */
    List<Double> millis() {
        return List.copyOf(millis);
    }

    private void paintBegins(Event event) {
        if (!painted
                && clicked != 0
                && event.widget instanceof Control control
                && control.isVisible()
                && Board.on(control).isPresent()) {
            painted = true;
            long start = clicked;
            display.asyncExec(() -> {
                PaintTimer.awaitServer(display);
                millis.add((System.nanoTime() - start) / 1e6);
            });
        }
    }
}
