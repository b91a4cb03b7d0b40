package org.asobiba.ui.theme;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.asobiba.ui.access.Bindings;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.SWT;

/** The pictures that one control has drawn, kept until they fall out of use, the theme changes or the control goes. */
final class Sprites {
    private static final int MAX_SPRITES = 400;
    private static final long MAX_PIXELS = 12_000_000;

    /**
     * On macOS, SWT 3.132 gives a transparent drawn image back with its initial zero alpha at 100%, and reads
     * premultiplied pixels as straight at 200%. There nothing is cached. The property lets other systems try that path.
     */
    private final boolean caches = !"cocoa".equals(SWT.getPlatform()) && !Boolean.getBoolean("asobiba.noSpriteCache");

    private final Theme theme;
    private final Map<Key, Sprite> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<Key> lately = new HashSet<>();
    private int themeRevision;

    Sprites(Theme theme) {
        this.theme = theme;
    }

    boolean caches() {
        return caches;
    }

    Sprite get(Object picture, int width, int height, Drawing drawing) {
        Key key = new Key(picture, width, height);
        lately.add(key);
        Sprite sprite = images.get(key);
        if (sprite == null) {
            sprite = draw(drawing, width, height);
            images.put(key, sprite);
        }
        return sprite;
    }

    private Sprite draw(Drawing drawing, int width, int height) {
        Box box = new Box(0, 0, width, height);
        if (!Bindings.GTK) {
            return new ImageSprite(
                    theme.display(), width, height, gc -> drawing.draw(new GcSurface(gc, theme, this), box));
        }
        int zoom = theme.sharpestZoom();
        return new CairoSprite(theme.display(), width, height, zoom, gc -> {
            Surface surface = new GcSurface(gc, theme, this);
            surface.transformed(new Spot(0, 0), zoom, zoom, 0, () -> drawing.draw(surface, box));
        });
    }

    /** Called between frames, when no image is in use. */
    void trim() {
        if (themeRevision != theme.revision()) {
            themeRevision = theme.revision();
            clear();
        }
        long pixels = images.keySet().stream().mapToLong(Key::pixels).sum();
        Iterator<Map.Entry<Key, Sprite>> oldestFirst = images.entrySet().iterator();
        while (images.size() > MAX_SPRITES || pixels > MAX_PIXELS) {
            Map.Entry<Key, Sprite> entry = oldestFirst.next();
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
        images.values().forEach(Sprite::dispose);
        images.clear();
        lately.clear();
    }

    private record Key(Object picture, int width, int height) {
        long pixels() {
            return (long) width * height;
        }
    }
}
