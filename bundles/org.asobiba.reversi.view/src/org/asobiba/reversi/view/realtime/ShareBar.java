package org.asobiba.reversi.view.realtime;

import java.util.function.Supplier;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A bar that shows at a glance who has more of the discs. */
final class ShareBar {
    private ShareBar() {}

    /** Makes the bar, and returns what brings it up to date. */
    static Runnable create(Composite parent, Supplier<Position> position) {
        GridLayoutFactory.fillDefaults().margins(2, Widgets.ems(parent, 0.3)).applyTo(parent);
        Canvas bar = Widgets.picture(parent, (surface, box) -> draw(surface, box.inset(2), position.get()));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, Widgets.ems(parent, 1.3))
                .applyTo(bar);
        Widgets.name(
                bar,
                () -> ReversiTexts.counts(
                        position.get().count(DiscColour.BLACK), position.get().count(DiscColour.WHITE)));
        return bar::redraw;
    }

    private static void draw(Surface surface, Box box, Position position) {
        double black = position.count(DiscColour.BLACK);
        double share = black / (black + position.count(DiscColour.WHITE));
        Shape outline = Shape.rounded(box, box.height());
        surface.fill(outline, Tint.WHITE);
        surface.clipped(outline, () -> surface.fill(box.part(0, 0, share, 1), Tint.BLACK));
        surface.fill(Box.around(box.centre(), 2, box.height()), Tint.GOLD);
        surface.stroke(outline, Tint.MUTED, 1);
    }
}
