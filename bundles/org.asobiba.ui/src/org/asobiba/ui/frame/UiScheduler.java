package org.asobiba.ui.frame;

import java.time.Instant;
import org.asobiba.core.Background;
import org.asobiba.core.platform.Guard;
import org.asobiba.session.Scheduler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Gives a session the system's clock and the UI thread. All that it runs there is under the game's guard. */
final class UiScheduler implements Scheduler {
    private final Control owner;
    private final Display display;
    private final Guard guard;
    private final JobBackground background;

    UiScheduler(Control owner, Guard guard) {
        this.owner = owner;
        display = owner.getDisplay();
        this.guard = guard;
        background = JobBackground.serial(display, guard::fail);
        owner.addListener(SWT.Dispose, event -> background.close());
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public Instant now() {
        return Instant.now();
    }

    @Override
    public Timer timer(Runnable action) {
        return new UiTimer(display, () -> guard.run(action));
    }

    @Override
    public Background background() {
        return background;
    }

    @Override
    @NonNullByDefault({})
    public void execute(Runnable task) {
        new UiThread(display).execute(() -> {
            if (!owner.isDisposed()) {
                guard.run(task);
            }
        });
    }
}
