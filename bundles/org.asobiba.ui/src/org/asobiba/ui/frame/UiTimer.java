package org.asobiba.ui.frame;

import java.time.Duration;
import org.asobiba.session.Scheduler;
import org.eclipse.swt.widgets.Display;

/** A one-shot timer on the UI thread. Setting it again replaces the earlier time. */
public final class UiTimer implements Scheduler.Timer {
    private final Display display;
    private final Runnable ring;
    private boolean set;

    public UiTimer(Display display, Runnable action) {
        this.display = display;
        ring = () -> {
            set = false;
            action.run();
        };
    }

    @Override
    public void setIn(Duration wait) {
        set = true;
        // Rounded up: waking early would only mean waking twice.
        display.timerExec((int) wait.plusNanos(999_999).toMillis(), ring);
    }

    @Override
    public void cancel() {
        if (set && !display.isDisposed()) {
            display.timerExec(-1, ring);
        }
        set = false;
    }

    public boolean isSet() {
        return set;
    }
}
