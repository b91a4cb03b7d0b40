package org.asobiba.app.home;

import java.util.Optional;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.widgets.Control;

/**
 * A tile's picture. A placeholder shows in the first frame, so that Home answers at once, and after a resize or a
 * change of theme, until the budget is free for it.
 */
final class TilePicture implements Drawing {
    /** While the window's edge is dragged, the last picture is near enough to be stretched. */
    private static final double MAX_STRETCH = 0.2;

    private final Control tile;
    private final Drawing art;
    private final PaintBudget budget;
    private boolean paintedBefore;
    private Optional<Rendering> drawn = Optional.empty();

    TilePicture(Control tile, Drawing art, PaintBudget budget) {
        this.tile = tile;
        this.art = art;
        this.budget = budget;
    }

    @Override
    public void draw(Surface surface, Box box) {
        Rendering wanted = new Rendering(box, Theme.of(tile).revision());
        if (drawn.equals(Optional.of(wanted))) {
            copy(surface, box);
        } else if (paintedBefore && budget.isFree()) {
            drawn = Optional.of(wanted);
            budget.use(() -> copy(surface, box));
        } else {
            drawn.filter(last -> last.canStretchTo(wanted))
                    .ifPresentOrElse(
                            last -> stretch(surface, last.box(), box),
                            () -> surface.fill(Shape.rounded(box, radius(box)), Tint.SUNKEN));
            tile.getDisplay().asyncExec(() -> {
                if (!tile.isDisposed()) {
                    tile.redraw();
                }
            });
        }
        paintedBefore = true;
    }

    private void stretch(Surface surface, Box last, Box box) {
        Box asDrawn = new Box(box.x(), box.y(), last.width(), last.height());
        surface.transformed(
                new Spot(box.x(), box.y()),
                box.width() / last.width(),
                box.height() / last.height(),
                0,
                () -> copy(surface, asDrawn));
    }

    private void copy(Surface surface, Box box) {
        new RoundedPicture(this, art, radius(box)).draw(surface, box);
    }

    private static double radius(Box box) {
        return Math.max(4, box.width() / 40);
    }

    private record Rendering(Box box, int theme) {
        boolean canStretchTo(Rendering wanted) {
            return theme == wanted.theme
                    && Math.abs(wanted.box.width() / box.width() - 1) < MAX_STRETCH
                    && Math.abs(wanted.box.height() / box.height() - 1) < MAX_STRETCH;
        }
    }
}
