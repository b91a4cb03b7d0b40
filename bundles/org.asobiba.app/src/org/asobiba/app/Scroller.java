package org.asobiba.app;

import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A column of content that is as wide as its window, and scrolls up and down by wheel, bar, keys and focus. */
public final class Scroller {
    private final ScrolledComposite scrolled;
    private final Composite content;

    public Scroller(Composite parent) {
        scrolled = new ScrolledComposite(parent, SWT.V_SCROLL);
        content = new Composite(scrolled, SWT.NONE);
        scrolled.setContent(content);
        scrolled.setExpandHorizontal(true);
        scrolled.setExpandVertical(true);
        scrolled.setShowFocusedControl(true);
        // A bar that hides until the pointer moves gives no sign that there is more.
        scrolled.setScrollbarsMode(SWT.NONE);
        scrolled.getVerticalBar().setIncrement(Widgets.ems(parent, 2));
        scrolled.addListener(SWT.Resize, event -> fit());
        // GTK gives a new bar its room only after the layout that asked for it, so the bar would cover the content.
        content.addListener(SWT.Paint, event -> {
            if (content.getSize().x > scrolled.getClientArea().width) {
                event.display.asyncExec(this::refit);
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
        int width = scrolled.getClientArea().width;
        if (width > 0) {
            scrolled.setMinHeight(content.computeSize(width, SWT.DEFAULT).y);
            content.layout(true);
        }
    }

    private void refit() {
        if (!scrolled.isDisposed()) {
            scrolled.layout(true);
            fit();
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
