package org.asobiba.ui.theme;

import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;

/** Paints over a native push button, which goes on serving the keyboard and screen readers. */
final class ButtonFace implements Drawing {
    private static final String KEY = ButtonFace.class.getName();
    private static final String MENU_MARK = " ▾";
    private static final Shape TRIANGLE =
            Shape.from(0, 18).lineTo(100, 18).lineTo(50, 88).lineTo(0, 18);

    private final Button button;
    private final Theme theme;
    private final Sprites sprites;
    private boolean hovered;
    private int drawnInRevision = -1;

    private ButtonFace(Button button, Theme theme) {
        this.button = button;
        this.theme = theme;
        sprites = new Sprites(theme);
    }

    static void attach(Button button, Theme theme) {
        if (button.getData(KEY) != null) {
            return;
        }
        ButtonFace face = new ButtonFace(button, theme);
        button.setData(KEY, face);
        if ("win32".equals(SWT.getPlatform())) {
            button.addListener(SWT.Paint, event -> face.paintBuffered(event.gc));
            button.addListener(SWT.Dispose, event -> face.sprites.clear());
        } else {
            theme.paint(button, face);
        }
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit}) {
            button.addListener(type, event -> {
                face.hovered = type == SWT.MouseEnter;
                button.redraw();
            });
        }
        button.addListener(SWT.FocusIn, event -> button.redraw());
        button.addListener(SWT.FocusOut, event -> button.redraw());
    }

    /** Windows does not buffer a button's paint, so each layer of the face would show on the screen in turn. */
    private void paintBuffered(GC gc) {
        Point size = button.getSize();
        if (size.x > 0 && size.y > 0) {
            sprites.trim();
            ImageGcDrawer drawer = (buffer, width, height) ->
                    draw(new GcSurface(buffer, theme, sprites), new Box(0, 0, width, height));
            Image image = new Image(theme.display(), drawer, size.x, size.y);
            try {
                gc.drawImage(image, 0, 0);
            } finally {
                image.dispose();
            }
        }
    }

    @Override
    public void draw(Surface surface, Box box) {
        Style style = Style.of(button);
        surface.fill(box, style.ground());
        Optional<Drawing> own = style.face();
        Box body = box.inset(own.isPresent() ? 4 : 2);
        double radius = theme.em() * (own.isPresent() ? 0.9 : 0.55);
        if (own.isPresent()) {
            surface.card(body, radius, Tint.PANEL);
            drawOwn(() -> own.get().draw(surface, body));
            if (hovered || theme.palette() == Palette.HIGH_CONTRAST) {
                surface.stroke(Shape.rounded(body, radius), hovered ? Tint.INDIGO : Tint.LINE, 2);
            }
        } else {
            drawPlain(
                    surface,
                    body,
                    radius,
                    style.isPrimary() || button.getShell().getDefaultButton() == button);
        }
        if (button.isFocusControl()) {
            // The inner line sets the ring apart from the main button, which has the ring's colour.
            surface.stroke(Shape.rounded(body.inset(1.5), radius - 1.5), Tint.PANEL, 2);
            surface.stroke(Shape.rounded(body.inset(-0.5), radius), Tint.INDIGO, own.isPresent() ? 4 : 2.5);
        }
    }

    private void drawOwn(Runnable drawing) {
        if (drawnInRevision == theme.revision()) {
            drawing.run();
        } else if (theme.firstPaints().attempt(button, drawing)) {
            drawnInRevision = theme.revision();
        }
    }

    private void drawPlain(Surface surface, Box body, double radius, boolean main) {
        boolean enabled = button.isEnabled();
        boolean filled = main && enabled;
        Paint ground = filled ? Tint.INDIGO : enabled ? Tint.PANEL : Tint.SUNKEN;
        Paint ink = filled ? Tint.PANEL : enabled ? Tint.INK : Tint.MUTED;
        surface.fill(Shape.rounded(body, radius), enabled && !filled ? Tint.LINE : ground);
        surface.fill(Shape.rounded(body.inset(1), radius - 1), ground.mixed(ink, hovered && enabled ? 0.1 : 0));
        Optional<Drawing> sign = Style.of(button).sign();
        if (sign.isPresent()) {
            sign.get().draw(surface, body);
            return;
        }
        // Drops the marks of mnemonics, and halves doubled ampersands.
        String words = button.getText().replaceAll("&(.)", "$1");
        Lettering lettering = Lettering.of(Math.max(theme.em(), body.height() * 0.38), ink);
        if (words.endsWith(MENU_MARK)) {
            // Few fonts have this character, so it is drawn.
            double side = 0.55 * lettering.size();
            Spot middle = new Spot(body.right() - 1.6 * side, body.centre().y());
            surface.fill(TRIANGLE.fitted(Box.around(middle, side, side)), ink);
            Box rest = new Box(body.x(), body.y(), body.width() - 1.6 * side, body.height());
            drawWords(
                    surface,
                    rest,
                    words.substring(0, words.length() - MENU_MARK.length()),
                    enabled ? lettering.bold() : lettering,
                    filled);
        } else {
            drawWords(surface, body, words, enabled ? lettering.bold() : lettering, filled);
        }
    }

    private void drawWords(Surface surface, Box body, String words, Lettering lettering, boolean filled) {
        Box room = body.inset(theme.em() * 0.35);
        Optional<Drawing> icon = Style.of(button).icon();
        if (icon.isEmpty()) {
            surface.write(Text.of(words), room, lettering);
            return;
        }
        double largest = Math.min(body.size() * 0.72, lettering.size() * 2);
        double gap = (filled ? 0.45 : 0.3) * theme.em();
        double wanted = surface.widthOf(Text.of(words), lettering);
        // Where less than half of the words would show, the icon stands alone. Else it shrinks before they do.
        boolean alone = wanted == 0 || room.width() - largest - gap < wanted / 2;
        double side = alone ? largest : Math.max(0.7 * largest, Math.min(largest, room.width() - gap - wanted));
        double wordsWidth = alone ? 0 : Math.min(wanted, room.width() - side - gap + 0.5);
        double x = body.centre().x() - (wordsWidth == 0 ? side : side + gap + wordsWidth) / 2;
        drawIcon(surface, icon.get(), new Box(x, body.centre().y() - side / 2, side, side), filled);
        if (wordsWidth > 0) {
            surface.write(
                    Text.of(words), new Box(x + side + gap, room.y(), wordsWidth, room.height()), lettering.left());
        }
    }

    private void drawIcon(Surface surface, Drawing icon, Box square, boolean onIndigo) {
        if (onIndigo) {
            surface.fill(Shape.oval(square.scaled(1.08)), Tint.PANEL);
        }
        surface.faded(button.isEnabled() ? 1 : 0.4, () -> icon.draw(surface, square.scaled(onIndigo ? 0.72 : 0.9)));
    }
}
