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

/** A tile's picture. After a resize or a change of theme, a stand-in shows until the budget is free for it. */
final class TilePicture implements Drawing {
    /** While the window's edge is dragged, the last picture is near enough to be stretched. */
    private static final double MAX_STRETCH = 0.2;

    private final Control tile;
    private final Drawing art;
    private final PaintBudget budget;
    private Optional<Edition> drawn = Optional.empty();

    TilePicture(Control tile, Drawing art, PaintBudget budget) {
        this.tile = tile;
        this.art = art;
        this.budget = budget;
    }

    @Override
    public void draw(Surface surface, Box box) {
        Edition wanted = new Edition(box, Theme.of(tile).revision());
        if (drawn.equals(Optional.of(wanted))) {
            copy(surface, box);
        } else if (drawn.isEmpty() || budget.isFree()) {
            drawn = Optional.of(wanted);
            budget.use(() -> copy(surface, box));
        } else {
            standIn(surface, drawn.get(), wanted);
            tile.getDisplay().asyncExec(() -> {
                if (!tile.isDisposed()) {
                    tile.redraw();
                }
            });
        }
    }

    private void standIn(Surface surface, Edition last, Edition wanted) {
        Box box = wanted.box();
        double across = box.width() / last.box().width();
        double down = box.height() / last.box().height();
        if (last.theme() == wanted.theme() && Math.max(Math.abs(across - 1), Math.abs(down - 1)) < MAX_STRETCH) {
            Box asDrawn =
                    new Box(box.x(), box.y(), last.box().width(), last.box().height());
            surface.transformed(new Spot(box.x(), box.y()), across, down, 0, () -> copy(surface, asDrawn));
        } else {
            surface.fill(Shape.rounded(box, radius(box)), Tint.SUNKEN);
        }
    }

    private void copy(Surface surface, Box box) {
        new RoundedPicture(this, art, radius(box)).draw(surface, box);
    }

    private static double radius(Box box) {
        return box.width() / 40;
    }

    private record Edition(Box box, int theme) {}
}
