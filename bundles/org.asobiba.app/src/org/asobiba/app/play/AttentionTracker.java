package org.asobiba.app.play;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.asobiba.session.Attention;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.frame.UiTimer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** Follows whether the player is looking at the window, or at a menu, a dialog or another program. */
final class AttentionTracker {
    private final Shell window;
    private final Set<Widget> openMenus = new HashSet<>();
    private boolean active = true;

    AttentionTracker(Shell window, Runnable changed) {
        this.window = window;
        for (int type : new int[] {SWT.Activate, SWT.Deactivate, SWT.Iconify}) {
            window.addListener(type, event -> {
                active = type == SWT.Activate;
                changed.run();
            });
        }
        window.addListener(SWT.Deiconify, event -> changed.run());
        Display display = window.getDisplay();
        display.addFilter(SWT.Show, event -> {
            if (event.widget instanceof Menu menu && (menu.getStyle() & SWT.BAR) == 0 && openMenus.add(event.widget)) {
                changed.run();
            }
        });
        // Told later, so that the chosen item, or the next menu along the bar, finds the game still paused.
        UiTimer settled = new UiTimer(display, changed);
        display.addFilter(SWT.Hide, event -> {
            if (openMenus.remove(event.widget)) {
                settled.setIn(Duration.ofMillis(100));
            }
        });
    }

    Attention now() {
        if (!active || GameFrame.dialogOver(window).isPresent()) {
            return Attention.AWAY;
        }
        openMenus.removeIf(Widget::isDisposed);
        return openMenus.isEmpty() ? Attention.PRESENT : Attention.IN_MENU;
    }
}
