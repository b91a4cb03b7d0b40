package org.asobiba.app.window;

import java.time.Duration;
import java.util.stream.Stream;
import org.asobiba.core.option.Option;
import org.asobiba.storage.Settings;
import org.asobiba.ui.frame.UiTimer;
import org.asobiba.ui.theme.Theme;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Monitor;
import org.eclipse.swt.widgets.Shell;

/** Keeps the window's place between runs, and on a screen that is still there. */
final class WindowBounds {
    private static final int FARTHEST = 100_000;
    private static final Option<Integer> X = Option.whole("window-x", 0, -FARTHEST, FARTHEST);
    private static final Option<Integer> Y = Option.whole("window-y", 0, -FARTHEST, FARTHEST);
    private static final Option<Integer> WIDTH = Option.whole("window-width", 0, 0, FARTHEST);
    private static final Option<Integer> HEIGHT = Option.whole("window-height", 0, 0, FARTHEST);
    private static final Option<Boolean> MAXIMISED = Option.toggle("window-maximised", false);

    private final Settings settings;

    WindowBounds(Settings settings) {
        this.settings = settings;
    }

    void restore(MWindow window, Display display) {
        Rectangle stored = new Rectangle(settings.get(X), settings.get(Y), settings.get(WIDTH), settings.get(HEIGHT));
        Rectangle screen = Stream.of(display.getMonitors())
                .map(Monitor::getClientArea)
                .filter(stored::intersects)
                .findFirst()
                .orElseGet(() -> display.getPrimaryMonitor().getClientArea());
        Theme theme = Theme.of(display);
        int width = Math.min(screen.width, stored.isEmpty() ? theme.ems(75) : stored.width);
        int height = Math.min(screen.height, stored.isEmpty() ? theme.ems(54) : stored.height);
        int left = stored.isEmpty() ? (screen.width - width) / 2 : stored.x - screen.x;
        int top = stored.isEmpty() ? (screen.height - height) / 2 : stored.y - screen.y;
        window.setX(screen.x + Math.max(0, Math.min(screen.width - width, left)));
        window.setY(screen.y + Math.max(0, Math.min(screen.height - height, top)));
        window.setWidth(width);
        window.setHeight(height);
        if (settings.get(MAXIMISED)) {
            window.getTags().add(IPresentationEngine.WINDOW_MAXIMIZED_TAG);
        }
    }

    void follow(Shell shell) {
        // The desktop says that a window is maximised only after it has said how large it is.
        UiTimer settled = new UiTimer(shell.getDisplay(), () -> store(shell));
        shell.addListener(SWT.Move, event -> settled.setIn(Duration.ofMillis(500)));
        shell.addListener(SWT.Resize, event -> settled.setIn(Duration.ofMillis(500)));
        shell.addListener(SWT.Dispose, event -> {
            if (settled.isSet()) {
                settled.cancel();
                store(shell);
            }
        });
    }

    private void store(Shell shell) {
        if (shell.getFullScreen() || shell.getMinimized()) {
            return;
        }
        settings.set(MAXIMISED, shell.getMaximized());
        if (!shell.getMaximized()) {
            Rectangle bounds = shell.getBounds();
            settings.set(X, bounds.x);
            settings.set(Y, bounds.y);
            settings.set(WIDTH, bounds.width);
            settings.set(HEIGHT, bounds.height);
        }
    }
}
