package org.asobiba.ui.theme;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/**
 * A sprite on GTK. It is drawn in our own memory, where outlines are quickest to fill, and sent to the X server once,
 * when it is first shown.
 */
final class CairoSprite implements Sprite {
    /** A little under a half, since a side of odd length is halved downwards. */
    private static final double MIN_BILINEAR_SCALE = 0.45;

    private final Image image;
    private final int zoom;
    private @Nullable Image pixmap;

    /** The drawing is given a context of {@code zoom} pixels to each unit of the size. */
    CairoSprite(Device device, int width, int height, int zoom, Consumer<GC> drawing) {
        this.zoom = zoom;
        image = drawn(Cairo.clearImage(device, width * zoom, height * zoom), drawing);
    }

    @Override
    public void draw(GC gc, Rectangle place, double opacity, double shrinking) {
        Cairo.Target target = Cairo.targetOf(gc);
        boolean bilinear = shrinking * target.scale() / zoom >= MIN_BILINEAR_SCALE;
        // The X server has no finer filter, so for one cairo would fetch the pixels back.
        if (target.inServer() && target.scale() == zoom && bilinear) {
            Cairo.paint(gc, pixmap(place), place.x, place.y, 1, opacity, true);
        } else {
            Cairo.paint(gc, image, place.x, place.y, 1.0 / zoom, opacity, bilinear);
        }
    }

    @Override
    public void dispose() {
        image.dispose();
        Image sent = pixmap;
        if (sent != null) {
            sent.dispose();
        }
    }

    private Image pixmap(Rectangle place) {
        Image sent = pixmap;
        if (sent == null) {
            sent = drawn(
                    Cairo.clearPixmap(image.getDevice(), place.width, place.height),
                    gc -> Cairo.paint(gc, image, 0, 0, 1.0 / zoom, 1, true));
            pixmap = sent;
        }
        return sent;
    }

    private static Image drawn(Image blank, Consumer<GC> drawing) {
        GC gc = new GC(blank);
        try {
            drawing.accept(gc);
            return blank;
        } catch (RuntimeException e) {
            blank.dispose();
            throw e;
        } finally {
            gc.dispose();
        }
    }
}
