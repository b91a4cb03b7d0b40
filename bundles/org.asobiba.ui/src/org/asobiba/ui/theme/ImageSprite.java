package org.asobiba.ui.theme;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Rectangle;

/** A sprite that SWT draws at each zoom that it needs. */
final class ImageSprite implements Sprite {
    private static final int OPAQUE = 255;

    private final Image image;

    ImageSprite(Device device, int width, int height, Consumer<GC> drawing) {
        image = new Image(device, new Drawer(drawing), width, height);
    }

    @Override
    public void draw(GC gc, Rectangle place, double opacity, double shrinking) {
        Rectangle source = image.getBounds();
        gc.setAlpha((int) Math.round(OPAQUE * opacity));
        gc.drawImage(image, 0, 0, source.width, source.height, place.x, place.y, place.width, place.height);
    }

    @Override
    public void dispose() {
        image.dispose();
    }

    private record Drawer(Consumer<GC> drawing) implements ImageGcDrawer {
        @Override
        @NonNullByDefault({})
        public void drawOn(GC gc, int width, int height) {
            drawing.accept(gc);
        }

        @Override
        public int getGcStyle() {
            return SWT.TRANSPARENT;
        }
    }
}
