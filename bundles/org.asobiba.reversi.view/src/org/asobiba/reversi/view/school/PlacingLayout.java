package org.asobiba.reversi.view.school;

import java.util.function.Consumer;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;

/** A layout for a composite that takes whatever room it is given, and whose owner places the children. */
@NonNullByDefault({})
final class PlacingLayout extends Layout {
    private static final double LARGEST_ZOOM = 1.7;

    private final Consumer<Box> arrange;

    PlacingLayout(Consumer<Box> arrange) {
        this.arrange = arrange;
    }

    /** Makes the text of a screen grow with it, as a game's side panel does, and gives the size of that text. */
    static double zoomToFit(Composite page) {
        double em = Widgets.ems(page.getParent(), 100) / 100.0;
        double room = Math.min(page.getSize().y / (34 * em), page.getSize().x / (54 * em));
        double zoom = Math.max(1, Math.min(LARGEST_ZOOM, Math.floor(room * 10) / 10));
        if (Widgets.ems(page, 100) != Widgets.ems(page.getParent(), 100 * zoom)) {
            zoom(page, page, zoom);
        }
        return em * zoom;
    }

    /** Zooms a control in a composite with this layout, so that it can be measured at once. */
    static void zoom(Composite owner, Control control, double factor) {
        Widgets.zoom(control, factor);
        // New fonts come with SWT's skin events, which measuring a composite delivers, and measuring a label does not.
        owner.computeSize(0, 0);
    }

    static void place(Control control, Box box) {
        control.setBounds((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    }

    @Override
    protected Point computeSize(Composite composite, int widthHint, int heightHint, boolean flush) {
        return new Point(Math.max(0, widthHint), Math.max(0, heightHint));
    }

    @Override
    protected void layout(Composite composite, boolean flush) {
        Rectangle area = composite.getClientArea();
        if (!area.isEmpty()) {
            arrange.accept(new Box(0, 0, area.width, area.height));
        }
    }
}
