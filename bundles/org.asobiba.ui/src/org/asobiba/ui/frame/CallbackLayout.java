package org.asobiba.ui.frame;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Layout;

/** A layout for a composite that takes whatever room it is given and places its children itself. */
public final class CallbackLayout extends Layout {
    private final Consumer<Rectangle> arrange;
    private final IntSupplier height;

    public CallbackLayout(Consumer<Rectangle> arrange) {
        this(arrange, () -> 0);
    }

    public CallbackLayout(Consumer<Rectangle> arrange, IntSupplier height) {
        this.arrange = arrange;
        this.height = height;
    }

    @Override
    @NonNullByDefault({})
    protected Point computeSize(Composite composite, int widthHint, int heightHint, boolean flush) {
        return new Point(Math.max(0, widthHint), Math.max(height.getAsInt(), heightHint));
    }

    @Override
    @NonNullByDefault({})
    protected void layout(Composite composite, boolean flush) {
        Rectangle area = composite.getClientArea();
        if (!area.isEmpty()) {
            arrange.accept(area);
        }
    }
}
