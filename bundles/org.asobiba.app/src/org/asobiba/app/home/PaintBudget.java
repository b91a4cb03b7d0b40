package org.asobiba.app.home;

import java.time.Duration;
import org.eclipse.swt.widgets.Display;

/** Shares out the time for drawing tiles' pictures, so that however many there are, they never hold up the window. */
final class PaintBudget {
    private static final Duration PER_EVENT = Duration.ofMillis(30);

    private final Display display;
    private long spentNanos;

    PaintBudget(Display display) {
        this.display = display;
    }

    /** Whether there is time left before the window must answer again. */
    boolean isFree() {
        return spentNanos < PER_EVENT.toNanos();
    }

    void use(Runnable drawing) {
        display.asyncExec(() -> spentNanos = 0);
        long start = System.nanoTime();
        drawing.run();
        spentNanos += System.nanoTime() - start;
    }
}
