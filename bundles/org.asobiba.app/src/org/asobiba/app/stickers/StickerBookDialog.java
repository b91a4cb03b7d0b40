package org.asobiba.app.stickers;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.CallbackLayout;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** One person's stickers, with a silhouette for each that is still to come. The one with the focus is shown large. */
public final class StickerBookDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(StickerBookDialog.class);
    private static final double MAX_HEIGHT_EMS = 46;
    private static final int COLUMNS = 8;
    private static final int ROWS = (Sticker.values().length + COLUMNS - 1) / COLUMNS;
    private static final List<Tint> ROW_COLOURS =
            List.of(Tint.YELLOW, Tint.PINK, Tint.CYAN, Tint.ORANGE, Tint.GREEN, Tint.PURPLE);

    private final Drawing owner;
    private final int stars;
    private Sticker enlarged;

    public StickerBookDialog(Shell parent, Drawing owner, int stars) {
        super(parent, MESSAGES.text("title"));
        this.owner = owner;
        this.stars = stars;
        enlarged = StickerBook.latest(stars).orElse(Sticker.values()[0]);
    }

    @Override
    protected void fill(Composite body) {
        Composite book = new Composite(body, SWT.NONE);
        Control side = Widgets.picture(book, this::drawSide);
        Widgets.name(side, () -> Text.join(", ", List.of(MESSAGES.text("stars", stars), count())));
        List<Button> places = Stream.of(Sticker.values())
                .map(sticker -> place(book, sticker, side))
                .toList();
        book.setLayout(new CallbackLayout(area -> arrange(area, side, places)));
        Rectangle window = getParentShell().getClientArea();
        int height = Math.min(Widgets.ems(body, MAX_HEIGHT_EMS), Math.min(window.height - Widgets.ems(body, 7), (int)
                (window.width * 0.52)));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint((int) (height * 1.78), height)
                .applyTo(book);
        GridDataFactory.fillDefaults().applyTo(Widgets.heading(body, progress()));
        ArrowKeys.startAt(places.get(enlarged.ordinal()));
    }

    private Button place(Composite book, Sticker sticker, Control side) {
        Button button = new Button(book, SWT.PUSH);
        Widgets.say(button, nameOf(sticker));
        Style.of(button).face((surface, box) -> drawPlace(surface, box, sticker));
        ArrowKeys.attach(button, book);
        button.addListener(SWT.Selection, event -> button.setFocus());
        button.addListener(SWT.FocusIn, event -> {
            enlarged = sticker;
            // Tab leaves the book, and the arrow keys move inside it.
            book.setTabList(new Control[] {button});
            side.redraw();
        });
        return button;
    }

    private static void arrange(Rectangle area, Control side, List<Button> places) {
        int cell = Math.min(area.height / ROWS, area.width * 3 / 4 / COLUMNS);
        int left = area.width - COLUMNS * cell;
        int top = (area.height - ROWS * cell) / 2;
        side.setBounds(0, top, left - cell / 8, ROWS * cell);
        for (int index = 0; index < places.size(); index++) {
            places.get(index).setBounds(left + index % COLUMNS * cell, top + index / COLUMNS * cell, cell, cell);
        }
    }

    private void drawPlace(Surface surface, Box box, Sticker sticker) {
        surface.fill(Shape.rounded(box, 0.9 * Theme.of(getShell()).em()), groundOf(sticker));
        pictureOf(sticker).draw(surface, box.scaled(0.9));
    }

    private void drawSide(Surface surface, Box whole) {
        Box box = whole.inset(4);
        double unit = Math.min(box.width(), box.height() / 2);
        surface.card(box, unit / 12, Tint.PANEL);
        Box face = new Box(box.centre().x() - 0.44 * unit, box.y() + 0.08 * unit, 0.36 * unit, 0.36 * unit);
        owner.draw(surface, face);
        Icon.STAR.in(Tint.GOLD).draw(surface, face.moved(0.32 * unit, 0).scaled(0.5));
        Box beside = new Box(face.right() + 0.25 * unit, face.y(), 0.3 * unit, face.height());
        surface.write(
                Text.of(stars),
                beside,
                Lettering.of(0.17 * unit, Tint.INK).bold().left());
        Box large = Box.around(box.centre(), 0.9 * unit, 0.9 * unit);
        surface.fill(Shape.rounded(large, unit / 10), groundOf(enlarged));
        pictureOf(enlarged).draw(surface, large.scaled(0.92));
        Box line = new Box(box.x() + 4, large.bottom() + 0.04 * unit, box.width() - 8, 0.2 * unit);
        surface.write(
                nameOf(enlarged), line, Lettering.of(0.11 * unit, Tint.INK).bold());
        surface.write(count(), line.moved(0, 0.24 * unit), Lettering.of(0.09 * unit, Tint.MUTED));
    }

    private boolean isEarned(Sticker sticker) {
        return StickerBook.starsFor(sticker) <= stars;
    }

    private Paint groundOf(Sticker sticker) {
        Tint colour = ROW_COLOURS.get(sticker.ordinal() / COLUMNS % ROW_COLOURS.size());
        return isEarned(sticker) ? Tint.PANEL.mixed(colour, 0.25) : Tint.PANEL;
    }

    private Drawing pictureOf(Sticker sticker) {
        if (isEarned(sticker)) {
            return sticker;
        }
        Paint shade = Tint.PANEL.mixed(Tint.MUTED, 0.22);
        return (surface, box) -> surface.sprite(sticker, box.fit(1), sticker.silhouette(shade));
    }

    private Text nameOf(Sticker sticker) {
        return isEarned(sticker) ? sticker.label() : MESSAGES.text("more", StickerBook.starsFor(sticker) - stars);
    }

    private Text count() {
        return MESSAGES.text("count", StickerBook.earned(stars).size(), Sticker.values().length);
    }

    private Text progress() {
        return StickerBook.next(stars)
                .map(next -> MESSAGES.text("next", StickerBook.starsFor(next) - stars))
                .orElse(MESSAGES.text("full"));
    }
}
