package org.asobiba.ui.theme;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/** The pictures that one control has drawn, kept until they fall out of use, the theme changes or the control goes. */
final class Sprites {
    /**
     * On GTK, SWT 3.132 draws an {@link ImageGcDrawer} blurred at 200%, and copies out all of an image's pixels each
     * time that it is drawn. There we make the pixels ourselves, and fill with them as a pattern.
     */
    static final boolean BY_HAND = "gtk".equals(SWT.getPlatform());

    private static final int MAX_SPRITES = 400;
    private static final long MAX_PIXELS = 12_000_000;

    /**
     * On macOS, SWT 3.132 gives a transparent {@link ImageGcDrawer} back with its initial zero alpha at 100%, and reads
     * premultiplied pixels as straight at 200%. There nothing is cached. The property lets other systems try that path.
     */
    private final boolean caches = !"cocoa".equals(SWT.getPlatform()) && !Boolean.getBoolean("asobiba.noSpriteCache");

    private final Theme theme;
    private final Map<Key, Image> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<Key> lately = new HashSet<>();
    private int themeRevision;

    Sprites(Theme theme) {
        this.theme = theme;
    }

    boolean caches() {
        return caches;
    }

    Image get(Object picture, int width, int height, Drawing drawing) {
        Key key = new Key(picture, width, height);
        lately.add(key);
        Image image = images.get(key);
        if (image == null) {
            image = BY_HAND
                    ? drawByHand(drawing, width, height)
                    : new Image(theme.display(), new Drawer(drawing), width, height);
            images.put(key, image);
        }
        return image;
    }

    /** An image with as many pixels as the sharpest monitor gives to this size. */
    private Image drawByHand(Drawing drawing, int width, int height) {
        int scale = theme.sharpestZoom();
        // The blank source has one bit a pixel, so that a large sprite allocates little on the Java heap.
        ImageData clear = new ImageData(width * scale, height * scale, 1, new PaletteData(new RGB(0, 0, 0)));
        clear.alpha = 0;
        Image image = new Image(theme.display(), clear);
        GC gc = new GC(image);
        try {
            Surface surface = new GcSurface(gc, theme, this);
            Box box = new Box(0, 0, width, height);
            surface.transformed(new Spot(0, 0), scale, scale, 0, () -> drawing.draw(surface, box));
        } catch (RuntimeException e) {
            image.dispose();
            throw e;
        } finally {
            gc.dispose();
        }
        return image;
    }

    /** Called between frames, when no image is in use. */
    void trim() {
        if (themeRevision != theme.revision()) {
            themeRevision = theme.revision();
            clear();
        }
        long pixels = images.keySet().stream().mapToLong(Key::pixels).sum();
        Iterator<Map.Entry<Key, Image>> oldestFirst = images.entrySet().iterator();
        while (images.size() > MAX_SPRITES || pixels > MAX_PIXELS) {
            Map.Entry<Key, Image> entry = oldestFirst.next();
            pixels -= entry.getKey().pixels();
            entry.getValue().dispose();
            lately.remove(entry.getKey());
            oldestFirst.remove();
        }
    }

    /** Drops those that have not been used since the last call. */
    void weed() {
        images.keySet().stream()
                .filter(key -> !lately.contains(key))
                .toList()
                .forEach(key -> images.remove(key).dispose());
        lately.clear();
    }

    void clear() {
        images.values().forEach(Image::dispose);
        images.clear();
        lately.clear();
    }

    private record Key(Object picture, int width, int height) {
        long pixels() {
            return (long) width * height;
        }
    }

    private final class Drawer implements ImageGcDrawer {
        private final Drawing drawing;

        Drawer(Drawing drawing) {
            this.drawing = drawing;
        }

        @Override
        @NonNullByDefault({})
        public void drawOn(GC gc, int width, int height) {
            drawing.draw(new GcSurface(gc, theme, Sprites.this), new Box(0, 0, width, height));
        }

        @Override
        public int getGcStyle() {
            return SWT.TRANSPARENT;
        }
    }
}
