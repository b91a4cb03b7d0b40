package org.asobiba.app.window;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.theme.Theme;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolderRenderer;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Draws the tabs as paper on a darker band, each with a picture for a child who cannot read. When they are too many for
 * the window, Home keeps only its house, and the games share the rest equally, with their names on two lines.
 */
@NonNullByDefault({})
final class TabStrip extends CTabFolderRenderer {
    /** The key under which e4 keeps a widget's model element. */
    private static final String MODEL_ELEMENT = "modelElement";

    private static final String PART_ID = "org.asobiba.part.";

    /** A space, or where one word of a Japanese name meets the next. */
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile(" |・|(?<=\\p{IsHiragana})(?=[\\p{IsHan}\\p{IsKatakana}])");

    private final Theme theme;
    private final GameRegistry registry;
    /** On GTK the folder is also painted under each frame of a board. */
    private boolean paintsTabs;

    private TabStrip(CTabFolder folder, GameRegistry registry) {
        super(folder);
        this.registry = registry;
        theme = Theme.of(folder);
    }

    static void install(CTabFolder folder, GameRegistry registry) {
        TabStrip strip = new TabStrip(folder, registry);
        folder.setRenderer(strip);
        strip.followTextSize();
        folder.addListener(SWT.Paint, event -> {
            strip.followTextSize();
            strip.paintsTabs = event.y <= folder.getTabHeight();
        });
        // A painter of its own keeps the games' pictures as sprites from one paint to the next.
        Runnable discardSprites = strip.theme.paintWithSprites(folder, strip::drawPictures);
        registry.addListener(discardSprites);
        folder.addListener(SWT.Dispose, event -> registry.removeListener(discardSprites));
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
        return new Point(widthOf(parent.getItem(part), gc), parent.getTabHeight());
    }

    private void followTextSize() {
        int height = theme.ems(2.9);
        if (parent.getTabHeight() != height) {
            parent.setTabHeight(height);
        }
    }

    private int widthOf(CTabItem item, GC gc) {
        if (!isCrowded(gc)) {
            return fullWidth(item, gc);
        }
        if (!item.getShowClose()) {
            return houseWidth();
        }
        int share = (room() - houseWidth() - closeWidth(item)) / Math.max(1, parent.getItemCount() - 1);
        return Math.max(houseWidth(), share) + (item == parent.getSelection() ? closeWidth(item) : 0);
    }

    private boolean isCrowded(GC gc) {
        return Stream.of(parent.getItems())
                        .filter(item -> !item.isDisposed())
                        .mapToInt(item -> fullWidth(item, gc))
                        .sum()
                > room();
    }

    private int fullWidth(CTabItem item, GC gc) {
        // Windows measures differently in this mode, which is the one that the name is drawn in.
        gc.setAdvanced(true);
        return theme.widthOf(nameOf(item), true, gc) + theme.ems(3.2) + closeWidth(item) + 2 * padding();
    }

    private int room() {
        return parent.getSize().x - theme.ems(1) - 4;
    }

    private int houseWidth() {
        return theme.ems(2.6);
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
        } else if (parent.getItem(part).isShowing() && gc.getClipping().intersects(bounds)) {
            theme.draw(gc, box, (surface, tab) -> drawTab(surface, tab, parent.getItem(part), isCrowded(gc)));
        }
    }

    private void drawTab(Surface surface, Box tab, CTabItem item, boolean crowded) {
        boolean selected = item == parent.getSelection();
        double em = theme.em();
        Box paper = new Box(tab.x(), tab.y() + 0.3 * em, tab.width(), tab.height() - 0.3 * em + 1);
        if (selected) {
            surface.fill(Shape.rounded(paper, 0.6 * em), Tint.PAPER);
            surface.fill(paper.part(0, 0.5, 1, 0.5), Tint.PAPER);
        }
        if (selected && parent.isFocusControl()) {
            surface.stroke(Shape.rounded(paper.inset(2), 0.5 * em), Tint.INDIGO, 2);
        }
        double left = pictureBox(item).right() + 0.3 * em;
        double right = tab.right() - (selected ? padding() + closeWidth(item) - 0.3 * em : 0.1 * em);
        Lettering lettering = Lettering.of(
                        crowded ? Math.min(0.82 * em, Math.max(9, tab.width() / 8.5)) : em,
                        selected ? Tint.INK : Tint.MUTED)
                .left();
        if (right - left > 2 * em) {
            drawName(
                    surface,
                    nameOf(item),
                    new Box(left, paper.y(), right - left, paper.height()),
                    selected ? lettering.bold() : lettering);
        }
        String tip = crowded ? item.getText() : "";
        if (!tip.equals(item.getToolTipText())) {
            item.setToolTipText(tip);
        }
        if (selected && item.getShowClose()) {
            Spot middle =
                    new Spot(tab.right() - padding() - 0.5 * em, paper.centre().y());
            Shape cross =
                    Shape.from(0, 0).lineTo(100, 100).plus(Shape.from(100, 0).lineTo(0, 100));
            surface.stroke(cross.fitted(Box.around(middle, 0.55 * em, 0.55 * em)), Tint.MUTED, 1.5);
        }
    }

    private static void drawName(Surface surface, String name, Box box, Lettering lettering) {
        Optional<MatchResult> gap = BETWEEN_WORDS
                .matcher(name)
                .results()
                .min(Comparator.comparingInt(each -> Math.abs(2 * each.start() - name.length())));
        if (gap.isEmpty() || surface.widthOf(Text.of(name), lettering) <= box.width()) {
            surface.write(Text.of(name), box, lettering);
        } else {
            surface.write(Text.of(name.substring(0, gap.get().start())), box.part(0, 0.08, 1, 0.42), lettering);
            surface.write(Text.of(name.substring(gap.get().end())), box.part(0, 0.5, 1, 0.42), lettering);
        }
    }

    private void drawPictures(Surface surface, Box whole) {
        for (CTabItem item : parent.getItems()) {
            if (paintsTabs && item.isShowing()) {
                tileOf(item)
                        .map(this::thumbnail)
                        .orElse(Icon.HOME.in(Tint.INDIGO))
                        .draw(surface, pictureBox(item));
            }
        }
    }

    /** The middle of a tile. */
    private Drawing thumbnail(Drawing tile) {
        return new RoundedPicture(
                List.of(TabStrip.class, tile),
                (surface, box) -> surface.sprite(tile, Box.around(box.centre(), 2 * box.height(), box.height()), tile),
                0.3 * theme.em());
    }

    private Optional<Drawing> tileOf(CTabItem item) {
        String id = item.getData(MODEL_ELEMENT) instanceof MPart part
                ? part.getElementId().replace(PART_ID, "")
                : "";
        return registry.find(id)
                .map(InstalledGame::tile)
                .or(() -> registry.findActivity(id).map(InstalledActivity::tile));
    }

    private Box pictureBox(CTabItem item) {
        Rectangle tab = item.getBounds();
        double em = theme.em();
        double side = item.getShowClose() ? Math.min(1.8 * em, Math.max(1.3 * em, tab.width / 4.0)) : 1.8 * em;
        return new Box(tab.x + 0.3 * em, tab.y + (tab.height + 0.3 * em - side) / 2, side, side);
    }

    private int closeWidth(CTabItem item) {
        return item.getShowClose() ? theme.ems(1.4) : 0;
    }

    private int padding() {
        return theme.ems(0.4);
    }

    /** e4 doubles each ampersand, as SWT's own painter and its tool tips expect. */
    private static String nameOf(CTabItem item) {
        return item.getText().replace("&&", "&");
    }
}
