package org.asobiba.ui.theme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** How everything on one display looks. A change reaches every widget and board at once. */
public final class Theme {
    private static final String KEY = Theme.class.getName();
    private static final int PERCENT = 100;

    private final Display display;
    private final Fonts fonts;
    private final FirstPaints firstPaints;
    private final Deque<Composite> unstyled = new ArrayDeque<>();
    private final int sharpestZoom;
    private Palette palette = Palette.LIGHT;
    private boolean reducesMotion;
    private double textScale = 1;
    private @Nullable Image iconSpace;
    private int revision;

    private Theme(Display display) {
        this.display = display;
        fonts = new Fonts(display);
        firstPaints = new FirstPaints(display);
        sharpestZoom = Stream.of(display.getMonitors())
                .mapToInt(monitor -> (monitor.getZoom() + PERCENT - 1) / PERCENT)
                .reduce(1, Math::max);
        ControlStyler styler = new ControlStyler(this);
        display.addListener(SWT.Skin, event -> {
            if (event.widget instanceof Control control) {
                styler.apply(control);
            }
        });
    }

    public static Theme of(Display display) {
        if (display.getData(KEY) instanceof Theme theme) {
            return theme;
        }
        Theme theme = new Theme(display);
        display.setData(KEY, theme);
        return theme;
    }

    public static Theme of(Widget widget) {
        return of(widget.getDisplay());
    }

    /** Enlarges all text, and all that is measured in {@link #em}s, by a factor over the desktop's size. */
    public void scaleText(double factor) {
        if (factor != textScale) {
            double ratio = factor / textScale;
            textScale = factor;
            Stream.of(display.getShells()).forEach(shell -> scaleHints(shell, ratio));
            change(palette, reducesMotion);
        }
    }

    /** Size hints were worked out from the em of the moment when their controls were made. */
    private static void scaleHints(Composite parent, double ratio) {
        IntUnaryOperator scaled = hint -> hint <= 1 ? hint : (int) Math.round(hint * ratio);
        for (Control child : parent.getChildren()) {
            if (child.getLayoutData() instanceof GridData data) {
                data.widthHint = scaled.applyAsInt(data.widthHint);
                data.heightHint = scaled.applyAsInt(data.heightHint);
            } else if (child.getLayoutData() instanceof RowData data) {
                data.width = scaled.applyAsInt(data.width);
                data.height = scaled.applyAsInt(data.height);
            }
            if (child instanceof Composite container) {
                scaleHints(container, ratio);
            }
        }
    }

    /** Restyles every widget, which also puts its words into the present language. */
    public void change(Palette newPalette, boolean noMotion) {
        palette = newPalette;
        reducesMotion = noMotion;
        revision++;
        Stream.of(display.getShells()).forEach(this::restyle);
    }

    /** A hidden container, such as another game's tab, is put off to a later event, so that what shows changes first. */
    private void restyle(Composite root) {
        List<Composite> containers = new ArrayList<>(List.of(root));
        root.reskin(SWT.NONE);
        for (int next = 0; next < containers.size(); next++) {
            for (Control child : containers.get(next).getChildren()) {
                if (!(child instanceof Composite container)) {
                    child.reskin(SWT.NONE);
                } else if (container.getVisible()) {
                    container.reskin(SWT.NONE);
                    containers.add(container);
                } else {
                    restyleLater(container);
                }
            }
        }
        containers.forEach(container -> container.layout(true, false));
    }

    private void restyleLater(Composite container) {
        if (unstyled.isEmpty()) {
            display.asyncExec(this::restyleNext);
        }
        if (!unstyled.contains(container)) {
            unstyled.add(container);
        }
    }

    /** One at a time, so that whatever else is waiting for the UI thread goes in between. */
    private void restyleNext() {
        Composite container = unstyled.remove();
        if (!unstyled.isEmpty()) {
            display.asyncExec(this::restyleNext);
        }
        if (!container.isDisposed()) {
            restyle(container);
        }
    }

    public Palette palette() {
        return palette;
    }

    public boolean reducesMotion() {
        return reducesMotion;
    }

    /** The size of ordinary text. Lengths are multiples of it, so that they grow with the desktop's text. */
    public double em() {
        return fonts.bodySize() * textScale;
    }

    public int ems(double count) {
        return (int) Math.round(count * em());
    }

    public Color colour(Paint paint) {
        Colour colour = paint.resolve(palette);
        return new Color(colour.red(), colour.green(), colour.blue());
    }

    public Font font(double ems, boolean bold) {
        return fonts.at(ems * em(), bold);
    }

    /** How wide a line of ordinary size is. */
    public int widthOf(String words, boolean bold, GC gc) {
        return new Typesetter(gc, fonts).width(words, em(), bold);
    }

    /** Has a drawing paint the whole of a control, over whatever the control paints itself. */
    public void paint(Control control, Drawing drawing) {
        paintWithSprites(control, drawing);
    }

    /**
     * The same for a control that outlives what it shows.
     *
     * @return discards the cached sprites, and with them their keys, which may hold a plug-in that has stopped
     */
    public Runnable paintWithSprites(Control control, Drawing drawing) {
        Sprites sprites = new Sprites(this);
        control.addListener(SWT.Dispose, event -> sprites.clear());
        control.addListener(SWT.Paint, event -> {
            sprites.trim();
            Rectangle bounds = control.getBounds();
            drawing.draw(new GcSurface(event.gc, this, sprites), new Box(0, 0, bounds.width, bounds.height));
        });
        return sprites::clear;
    }

    /** Draws once, keeping no sprites. */
    public void draw(GC gc, Box box, Drawing drawing) {
        Sprites sprites = new Sprites(this);
        try {
            drawing.draw(new GcSurface(gc, this, sprites), box);
        } finally {
            sprites.clear();
        }
    }

    /** A clear image, for which a native button makes room where {@link ButtonFace} then draws the icon. */
    Image iconSpace() {
        Image image = iconSpace;
        if (image == null) {
            ImageData pixels = new ImageData(ems(2), 1, 1, new PaletteData(new RGB(0, 0, 0), new RGB(0, 0, 0)));
            pixels.transparentPixel = 0;
            image = new Image(display, pixels);
            display.disposeExec(image::dispose);
            iconSpace = image;
        }
        return image;
    }

    Display display() {
        return display;
    }

    FirstPaints firstPaints() {
        return firstPaints;
    }

    Fonts fonts() {
        return fonts;
    }

    /** The most pixels that any monitor gave to one unit at start. Asking again would wait for the X server. */
    int sharpestZoom() {
        return sharpestZoom;
    }

    /** Goes up with each change, after which everything is drawn anew. */
    public int revision() {
        return revision;
    }
}
