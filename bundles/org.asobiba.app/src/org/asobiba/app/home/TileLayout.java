package org.asobiba.app.home;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.theme.Theme;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;

/** Sets tiles in the grid that makes them largest. If they would be too small to read, the page scrolls instead. */
@NonNullByDefault({})
final class TileLayout extends Layout {
    private static final double MARGIN_EMS = 1.4;
    private static final double GAP_EMS = 0.3;
    private static final double MIN_WIDTH_EMS = 11;
    private static final double MIN_HEIGHT_EMS = 9;
    private static final double MAX_WIDTH_EMS = 48;
    private static final double ASPECT = 1.15;

    /** The room at the sides of Home, which is less in a small window. */
    static int margin(Composite part) {
        return Math.min(Theme.of(part).ems(MARGIN_EMS), part.getShell().getSize().x / 64);
    }

    @Override
    protected Point computeSize(Composite page, int widthHint, int heightHint, boolean flush) {
        Theme theme = Theme.of(page);
        int rows = rows(page, mostColumns(page, widthHint));
        return new Point(widthHint, rows * theme.ems(MIN_HEIGHT_EMS + GAP_EMS) + theme.ems(GAP_EMS));
    }

    @Override
    protected void layout(Composite page, boolean flush) {
        Theme theme = Theme.of(page);
        Rectangle client = page.getClientArea();
        double gap = theme.ems(GAP_EMS);
        double margin = margin(page);
        Box area = new Box(margin, gap, client.width - 2 * margin + gap, client.height - gap - margin / 4);
        int columns = IntStream.rangeClosed(1, mostColumns(page, client.width))
                .boxed()
                .max(Comparator.comparingDouble(
                        count -> Math.min(area.width() / count, ASPECT * area.height() / rows(page, count))))
                .orElse(1);
        double width = Math.min(area.width() / columns, theme.ems(MAX_WIDTH_EMS));
        double height = Math.min(area.height() / rows(page, columns), width / ASPECT * 1.1);
        double left = area.x() + (area.width() - columns * width) / 2;
        Control[] tiles = page.getChildren();
        for (int index = 0; index < tiles.length; index++) {
            int row = index / columns;
            tiles[index].setBounds(
                    (int) (left + index % columns * width), (int) (area.y() + row * height), (int) (width - gap), (int)
                            (height - gap));
        }
    }

    private static int mostColumns(Composite page, int width) {
        Theme theme = Theme.of(page);
        int fitting = (width - 2 * margin(page)) / theme.ems(MIN_WIDTH_EMS);
        return Math.max(1, Math.min(page.getChildren().length, fitting));
    }

    private static int rows(Composite page, int columns) {
        return (page.getChildren().length + columns - 1) / columns;
    }
}
