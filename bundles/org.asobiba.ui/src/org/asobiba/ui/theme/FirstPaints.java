package org.asobiba.ui.theme;

import java.time.Duration;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/**
 * Spreads the first paints of many pictures over several frames, with the window answering in between. A first paint is
 * the slow one, since it makes the sprites and loads the fonts.
 */
final class FirstPaints {
    private static final Duration PER_FRAME = Duration.ofMillis(25);

    private final Display display;
    private boolean windowShown;
    private long spentNanos;

    FirstPaints(Display display) {
        this.display = display;
    }

    /** Paints now if this frame has time left, or else has the control painted again later. Tells whether it painted. */
    boolean attempt(Control control, Runnable painting) {
        // The window's own first frame is always whole.
        if (windowShown && spentNanos >= PER_FRAME.toNanos()) {
            display.asyncExec(() -> {
                if (!control.isDisposed()) {
                    control.redraw();
                }
            });
            return false;
        }
        if (spentNanos == 0) {
            display.asyncExec(() -> {
                windowShown = true;
                spentNanos = 0;
            });
        }
        long start = System.nanoTime();
        painting.run();
        spentNanos += Math.max(1, System.nanoTime() - start);
        return true;
    }
}
