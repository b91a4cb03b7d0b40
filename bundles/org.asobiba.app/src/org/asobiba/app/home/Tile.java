package org.asobiba.app.home;

import java.util.List;
import java.util.function.Supplier;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** One game or activity on Home: a real button that shows its picture, its name, the person's step and stars, and Continue. */
final class Tile {
    private static final Messages MESSAGES = Messages.beside(Tile.class);

    private final Text title;
    private final Supplier<TileSummary> summaries;
    private final Button button;
    private final TilePicture art;
    private TileSummary summary;

    Tile(
            Composite parent,
            Text title,
            Drawing picture,
            Supplier<TileSummary> summaries,
            PaintBudget budget,
            Runnable chosen) {
        this.title = title;
        this.summaries = summaries;
        summary = summaries.get();
        button = Widgets.button(parent, title, chosen);
        art = new TilePicture(button, picture, budget);
        Style.of(button).face(this::draw);
        Widgets.name(button, () -> Text.join(", ", List.of(title, summary.spoken())));
    }

    Control control() {
        return button;
    }

    void refresh() {
        summary = summaries.get();
        button.redraw();
    }

    private void draw(Surface surface, Box box) {
        double em = Math.min(
                box.width() / 15, Math.max(0.9 * Theme.of(button).em(), Math.min(box.width() / 21, box.height() / 15)));
        Box inside = box.inset(0.55 * em);
        Box picture = new Box(inside.x(), inside.y(), inside.width(), inside.height() - 3.6 * em);
        art.draw(surface, picture);
        Box line = new Box(inside.x() + 0.4 * em, picture.bottom() + 0.25 * em, inside.width() - 0.8 * em, 2 * em);
        double star = 1.25 * em;
        double starsWidth = summary.starsOfStep().isPresent() ? StarCounts.PER_STEP * star : 0;
        Box name = new Box(line.x(), line.y(), line.width() - starsWidth, line.height());
        surface.write(title, name, Lettering.of(1.2 * em, Tint.INK).bold().left());
        summary.starsOfStep()
                .ifPresent(count -> drawStars(surface, new Box(name.right(), name.y(), star, name.height()), count));
        surface.write(
                summary.line(),
                line.moved(0, 1.55 * em),
                Lettering.of(0.92 * em, Tint.MUTED).left());
        Box top = new Box(picture.x() + 0.35 * em, picture.y() + 0.35 * em, picture.width() - 0.7 * em, 1.6 * em);
        if (summary.stars().earned() > 0) {
            StarCounts stars = summary.stars();
            // On a small tile the longer form would hide the picture.
            Text count =
                    Text.of(picture.height() < 7 * em ? stars.earned() : stars.earned() + " / " + stars.possible());
            drawPill(surface, top, Icon.STAR.in(Tint.GOLD), count, Tint.PANEL, Tint.INK);
        }
        if (summary.continues()) {
            Box bottom = new Box(top.x(), picture.bottom() - 2.15 * em, top.width(), 1.8 * em);
            drawPill(surface, bottom, Icon.PLAY.in(Tint.PANEL), MESSAGES.text("continue"), Tint.INDIGO, Tint.PANEL);
        }
    }

    private static void drawStars(Surface surface, Box first, int count) {
        for (int index = 0; index < StarCounts.PER_STEP; index++) {
            Drawing star =
                    index < count ? Icon.STAR.in(Tint.GOLD) : Icon.STAR_OUTLINE.in(Tint.PANEL.mixed(Tint.MUTED, 0.55));
            star.draw(surface, first.moved(index * first.width(), 0).scaled(0.94));
        }
    }

    /** An icon and words on a rounded ground, at the right end of a line. */
    private static void drawPill(Surface surface, Box line, Drawing icon, Text words, Paint ground, Paint ink) {
        double side = line.height();
        Lettering lettering = Lettering.of(0.52 * side, ink).bold().left();
        double wordsWidth = surface.widthOf(words, lettering);
        double width = 1.1 * side + (wordsWidth == 0 ? 0 : wordsWidth + 0.35 * side);
        Box pill = new Box(line.right() - width, line.y(), width, side);
        surface.fill(Shape.rounded(pill.inset(-1.5), side), Tint.PANEL);
        surface.fill(Shape.rounded(pill, side), ground);
        icon.draw(surface, new Box(pill.x() + 0.08 * side, pill.y(), side, side).scaled(0.62));
        surface.write(words, pill.moved(1.05 * side, 0), lettering);
    }
}
