package org.asobiba.app;

import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A column of content that is as wide as its window, and scrolls up and down by wheel, bar, keys and focus. */
public final class Scroller {
    /** The width hint for a label that should wrap to its column. A smaller hint makes the first measurement slow. */
    public static final int NARROW = 120;

    private static final double BAR_EMS = 1.2;

    private final ScrolledComposite scrolled;
    private final Composite content;
    private Point fitted = new Point(0, 0);
    private boolean keepsRoomForBar;

    public Scroller(Composite parent) {
        scrolled = new ScrolledComposite(parent, SWT.V_SCROLL);
        content = new Composite(scrolled, SWT.NONE);
        scrolled.setContent(content);
        scrolled.setShowFocusedControl(true);
        // A bar that hides until the pointer moves gives no sign that there is more.
        scrolled.setScrollbarsMode(SWT.NONE);
        scrolled.getVerticalBar().setIncrement(Widgets.ems(parent, 2));
        // SWT also sends Resize when the scroll bar appears or goes, which needs no new layout.
        scrolled.addListener(SWT.Resize, event -> {
            if (!fitted.equals(scrolled.getSize())) {
                fit();
            }
        });
    }

    public ScrolledComposite control() {
        return scrolled;
    }

    public Composite content() {
        return content;
    }

    /** Measures the content again, after it has changed. */
    public void fit() {
        fit(true);
    }

    /** The same after an addition, with no need to measure again what was there. */
    public void grow() {
        fit(false);
    }

    /** Keeps the content's width the same whether or not it scrolls. */
    void keepRoomForBar() {
        keepsRoomForBar = true;
    }

    private void fit(boolean changed) {
        Point outer = scrolled.getSize();
        fitted = outer;
        // Whether to leave room for the scroll bar is decided here. If the content were resized each time that
        // the bar appeared or went, it would be laid out several times, which is slow with many labels.
        int narrow = outer.x - Math.max(scrolled.getVerticalBar().getSize().x, Widgets.ems(scrolled, BAR_EMS));
        if (narrow <= 0) {
            return;
        }
        int height = content.computeSize(narrow, SWT.DEFAULT, changed).y;
        Point size = height > outer.y || keepsRoomForBar ? new Point(narrow, Math.max(height, outer.y)) : outer;
        if (size.equals(content.getSize())) {
            content.layout(false);
        } else {
            content.setSize(size);
        }
    }

    /** For content with nothing to focus: the content itself takes the focus, and the keys scroll it. */
    public void scrollByKeys(Control focusable) {
        focusable.addListener(SWT.KeyDown, event -> {
            int line = scrolled.getVerticalBar().getIncrement();
            int page = scrolled.getClientArea().height - line;
            int down = switch (event.keyCode) {
                case SWT.ARROW_DOWN -> line;
                case SWT.ARROW_UP -> -line;
                case SWT.PAGE_DOWN, ' ' -> page;
                case SWT.PAGE_UP -> -page;
                default -> 0;
            };
            scrolled.setOrigin(0, Math.max(0, scrolled.getOrigin().y + down));
        });
        focusable.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
    }
}
