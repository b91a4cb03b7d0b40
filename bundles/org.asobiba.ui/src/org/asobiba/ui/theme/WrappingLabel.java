package org.asobiba.ui.theme;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A label that wraps Japanese between phrases. Callers and screen readers get its text without the added line feeds. */
@NonNullByDefault({})
public final class WrappingLabel extends Label {
    /** Spare pixels, so that rounding never makes the native label wrap a full line a second time. */
    private static final int SLACK = 2;

    private static final int DRAW_FLAGS = SWT.DRAW_DELIMITER | SWT.DRAW_MNEMONIC;

    private String text = "";
    private boolean japanese;
    private boolean named;

    public WrappingLabel(Composite parent) {
        super(parent, SWT.WRAP);
        addListener(SWT.Resize, event -> showWrapped());
    }

    @Override
    public String getText() {
        return text;
    }

    @Override
    public void setText(String newText) {
        text = newText;
        japanese = LineBreaks.isNeededFor(text);
        showWrapped();
    }

    @Override
    public void setFont(Font font) {
        super.setFont(font);
        showWrapped();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        if (!japanese) {
            return super.computeSize(widthHint, heightHint, changed);
        }
        Point extent = Style.of(this).measure(gc -> gc.textExtent(wrapped(gc, widthHint), DRAW_FLAGS));
        return new Point(
                widthHint == SWT.DEFAULT ? extent.x + SLACK : widthHint,
                heightHint == SWT.DEFAULT ? extent.y : heightHint);
    }

    @Override
    protected void checkSubclass() {
        // Only public methods are overridden, and nothing here depends on a platform.
    }

    private void showWrapped() {
        String shown = japanese ? Style.of(this).measure(gc -> wrapped(gc, getSize().x)) : text;
        if (!shown.equals(super.getText())) {
            super.setText(shown);
        }
        if (!named && !shown.equals(text)) {
            named = true;
            getAccessible()
                    .addAccessibleListener(
                            AccessibleListener.getNameAdapter(event -> event.result = text.replace("&&", "&")));
        }
    }

    private String wrapped(GC gc, int width) {
        return width <= SLACK ? text : LineBreaks.wrap(text, width - SLACK, line -> gc.textExtent(line, DRAW_FLAGS).x);
    }
}
