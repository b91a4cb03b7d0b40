package org.asobiba.app.window;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Theme;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolderRenderer;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws the tabs as paper on a darker band, with nothing of an IDE about them. */
@NonNullByDefault({})
final class TabStrip extends CTabFolderRenderer {
    private final Theme theme;

    private TabStrip(CTabFolder folder) {
        super(folder);
        theme = Theme.of(folder);
    }

    static void install(CTabFolder folder) {
        TabStrip strip = new TabStrip(folder);
        folder.setRenderer(strip);
        folder.setTabHeight(strip.theme.ems(2.6));
        folder.setUnselectedCloseVisible(false);
        folder.setMinimumCharacters(3);
        // The workbench's own menu on tabs is for editors, and is in English alone.
        folder.getDisplay().addFilter(SWT.MenuDetect, event -> {
            if (event.widget == folder) {
                event.type = SWT.None;
            }
        });
        folder.addListener(SWT.FocusIn, event -> folder.redraw());
        folder.addListener(SWT.FocusOut, event -> folder.redraw());
    }

    @Override
    protected Rectangle computeTrim(int part, int state, int x, int y, int width, int height) {
        int band = parent.getTabHeight() + 1;
        if (part == PART_BODY) {
            return new Rectangle(x, y - band, width, height + band);
        }
        if (part == PART_BORDER) {
            return new Rectangle(x, y, width, height);
        }
        if (part == PART_HEADER) {
            return new Rectangle(x - theme.ems(0.5), y, width + theme.ems(1), height);
        }
        return part < 0
                ? super.computeTrim(part, state, x, y, width, height)
                : new Rectangle(x - padding(), y, width + 2 * padding(), height);
    }

    @Override
    protected Point computeSize(int part, int state, GC gc, int widthHint, int heightHint) {
        if (part == PART_CLOSE_BUTTON) {
            return new Point(theme.ems(1.3), theme.ems(1.3));
        }
        if (part < 0 || part >= parent.getItemCount() || parent.getItem(part).isDisposed()) {
            return super.computeSize(part, state, gc, widthHint, heightHint);
        }
        CTabItem item = parent.getItem(part);
        gc.setFont(theme.font(1, true));
        int words = gc.stringExtent(item.getText()).x + 2;
        if ((state & MINIMUM_SIZE) != 0) {
            words = Math.min(words, theme.ems(2.5));
        }
        return new Point(words + closeWidth(item) + 2 * padding(), parent.getTabHeight());
    }

    @Override
    protected void draw(int part, int state, Rectangle bounds, GC gc) {
        Box box = new Box(bounds.x, bounds.y, bounds.width, bounds.height);
        if (part == PART_BODY) {
            theme.draw(gc, box, (surface, whole) -> surface.fill(whole, Tint.PAPER));
        } else if (part == PART_HEADER) {
            Box band = new Box(0, 0, box.width(), parent.getTabHeight() + 1);
            theme.draw(gc, band, (surface, whole) -> surface.fill(whole, Tint.SUNKEN));
        } else if (part < 0) {
            super.draw(part, state, bounds, gc);
        } else if (parent.getItem(part).isShowing()) {
            theme.draw(gc, box, (surface, tab) -> drawTab(surface, tab, parent.getItem(part)));
        }
    }

    private void drawTab(Surface surface, Box tab, CTabItem item) {
        boolean selected = item == parent.getSelection();
        double em = theme.em();
        Box paper = new Box(tab.x(), tab.y() + 0.3 * em, tab.width(), tab.height() - 0.3 * em + 1);
        if (selected) {
            surface.fill(Shape.rounded(paper, 0.6 * em), Tint.PAPER);
            surface.fill(paper.part(0, 0.5, 1, 0.5), Tint.PAPER);
        }
        if (selected && parent.isFocusControl()) {
            surface.stroke(Shape.rounded(paper.inset(2), 0.5 * em), Tint.VERMILION, 2);
        }
        Lettering lettering = selected ? Lettering.of(em, Tint.INK).bold() : Lettering.of(em, Tint.MUTED);
        double room = tab.width() - (selected ? 2 * padding() + closeWidth(item) : padding());
        double left = tab.x() + (selected ? padding() : padding() / 2.0);
        surface.write(
                shortened(surface, item.getText(), room, lettering),
                new Box(left, paper.y(), room, paper.height()),
                lettering);
        if (selected && item.getShowClose()) {
            Spot middle =
                    new Spot(tab.right() - padding() - 0.5 * em, paper.centre().y());
            Shape cross =
                    Shape.from(0, 0).lineTo(100, 100).plus(Shape.from(100, 0).lineTo(0, 100));
            surface.stroke(cross.fitted(Box.around(middle, 0.55 * em, 0.55 * em)), Tint.MUTED, 1.5);
        }
    }

    /** Crowded tabs are cut short, not set smaller, so that all keep one size of type. */
    private static Text shortened(Surface surface, String words, double room, Lettering lettering) {
        Text shown = Text.of(words);
        for (int kept = words.codePointCount(0, words.length()) - 1;
                kept > 0 && surface.widthOf(shown, lettering) > room;
                kept--) {
            shown = Text.of(
                    words.substring(0, words.offsetByCodePoints(0, kept)).strip() + "…");
        }
        return shown;
    }

    private int closeWidth(CTabItem item) {
        return item.getShowClose() ? theme.ems(1.4) : 0;
    }

    private int padding() {
        return theme.ems(0.9);
    }
}
