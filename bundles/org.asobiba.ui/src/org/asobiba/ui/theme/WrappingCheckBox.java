package org.asobiba.ui.theme;

import org.asobiba.ui.access.Bindings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/**
 * A check box that breaks its own lines, for GTK. One with {@link SWT#WRAP} makes GTK print an assertion when it is
 * narrowed until its words wrap.
 */
@NonNullByDefault({})
public final class WrappingCheckBox extends Button {
    /** The box, and the space on both sides of it. */
    private static final int BOX_WIDTH = 30;

    private static final int MARGIN = 2;
    private static final int DRAW_FLAGS = SWT.DRAW_DELIMITER | SWT.DRAW_MNEMONIC;

    private String text = "";
    private int room = SWT.DEFAULT;

    private WrappingCheckBox(Composite parent) {
        super(parent, SWT.CHECK);
    }

    /** A check box whose words wrap, on any system. */
    public static Button in(Composite parent) {
        return Bindings.GTK ? new WrappingCheckBox(parent) : new Button(parent, SWT.CHECK | SWT.WRAP);
    }

    @Override
    public String getText() {
        return text;
    }

    @Override
    public void setText(String newText) {
        text = newText;
        showWrapped();
    }

    @Override
    public void setFont(Font font) {
        super.setFont(font);
        showWrapped();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        Point extent = Style.of(this).measure(gc -> gc.textExtent(wrapped(gc, widthHint), DRAW_FLAGS));
        return new Point(
                widthHint == SWT.DEFAULT ? extent.x + BOX_WIDTH : widthHint,
                heightHint == SWT.DEFAULT ? extent.y + 2 * MARGIN : heightHint);
    }

    /** It takes no more width than its words, since GTK would pass over a click beside them. */
    @Override
    public void setBounds(int x, int y, int width, int height) {
        room = width;
        showWrapped();
        super.setBounds(x, y, Math.min(width, super.computeSize(SWT.DEFAULT, SWT.DEFAULT, true).x), height);
    }

    @Override
    protected void checkSubclass() {
        // Only public methods are overridden.
    }

    private void showWrapped() {
        String shown = Style.of(this).measure(gc -> wrapped(gc, room));
        if (!shown.equals(super.getText())) {
            super.setText(shown);
        }
    }

    private String wrapped(GC gc, int width) {
        return width <= BOX_WIDTH
                ? text
                : LineBreaks.wrapAny(text, width - BOX_WIDTH, line -> gc.textExtent(line, DRAW_FLAGS).x);
    }
}
