package org.asobiba.concentration.pictures.decode;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;

/**
 * A picture as plain numbers.
 *
 * @param argb row after row, each pixel as 0xAARRGGBB
 */
record Pixels(int width, int height, int[] argb) {
    private static final int FULL = 255;
    private static final int OPAQUE = 0xFF00_0000;

    /** The ground for a drawing that would vanish on white. */
    private static final int DARK_GROUND = 0x22406B;

    private static final int WHITE_GROUND = 0xFFFFFF;
    private static final int NEARLY_WHITE = 235;
    private static final int STRIP_ROWS = 32;

    static Pixels of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        boolean grey =
                model instanceof ComponentColorModel && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (grey) {
            return new Pixels(width, height, greys(image)).flattened();
        }
        BufferedImage packed = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = packed.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.drawImage(image, 0, 0, null);
        graphics.dispose();
        Pixels pixels =
                new Pixels(width, height, ((DataBufferInt) packed.getRaster().getDataBuffer()).getData());
        return model.hasAlpha() ? pixels.flattened() : pixels;
    }

    /** An image scaled down to a longest side, each new pixel being the mean of the area that it covers. */
    static Pixels within(BufferedImage image, int side) {
        int width = image.getWidth();
        int height = image.getHeight();
        double factor = (double) side / Math.max(width, height);
        if (factor >= 1) {
            return of(image);
        }
        int newWidth = (int) Math.max(1, Math.round(width * factor));
        Pixels narrowed = new Pixels(height, newWidth, new int[height * newWidth]);
        // Strips spare a second copy of all its pixels. The ground behind see-through parts depends on the whole.
        int rows = image.getColorModel().hasAlpha() ? height : STRIP_ROWS;
        for (int top = 0; top < height; top += rows) {
            of(image.getSubimage(0, top, width, Math.min(rows, height - top))).narrowInto(narrowed, top);
        }
        int newHeight = (int) Math.max(1, Math.round(height * factor));
        Pixels scaled = new Pixels(newWidth, newHeight, new int[newWidth * newHeight]);
        narrowed.narrowInto(scaled, 0);
        return scaled;
    }

    /** Turned and mirrored as an EXIF orientation from 1 to 8 asks. */
    Pixels upright(int orientation) {
        if (orientation == 1) {
            return this;
        }
        boolean sideways = orientation >= 5;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int[] turned = new int[argb.length];
        for (int y = 0; y < height; y++) {
            int row = fromBottom ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                turned[sideways ? x * height + y : y * width + x] = argb[row * width + (fromRight ? width - 1 - x : x)];
            }
        }
        return sideways ? new Pixels(height, width, turned) : new Pixels(width, height, turned);
    }

    /** Java takes grey samples as linear light and would brighten them, so they are read as they stand. */
    private static int[] greys(BufferedImage image) {
        int width = image.getWidth();
        int bands = image.getRaster().getNumBands();
        long most = (1L << image.getColorModel().getComponentSize(0)) - 1;
        int[] argb = new int[width * image.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int alpha = bands == 1 ? FULL : (int) (row[x * bands + 1] * FULL / most);
                argb[y * width + x] = alpha << 24 | 0x010101 * (int) (row[x * bands] * FULL / most);
            }
        }
        return argb;
    }

    /** Puts a ground behind what is see-through, in place. */
    private Pixels flattened() {
        int ground = vanishesOnWhite() ? DARK_GROUND : WHITE_GROUND;
        for (int at = 0; at < argb.length; at++) {
            int alpha = argb[at] >>> 24;
            int mixed = OPAQUE;
            for (int shift = 0; shift < 24; shift += 8) {
                int sum = (argb[at] >> shift & FULL) * alpha + (ground >> shift & FULL) * (FULL - alpha);
                mixed |= (sum + FULL / 2) / FULL << shift;
            }
            argb[at] = mixed;
        }
        return this;
    }

    private boolean vanishesOnWhite() {
        return Arrays.stream(argb)
                .filter(pixel -> pixel >>> 24 != 0)
                .allMatch(pixel ->
                        Math.min(pixel >> 16 & FULL, Math.min(pixel >> 8 & FULL, pixel & FULL)) >= NEARLY_WHITE);
    }

    /** Makes each row a column of the target, from a given one on. The swap lets one pass serve both directions. */
    private void narrowInto(Pixels target, int firstColumn) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < target.height; x++) {
                target.argb[x * target.width + firstColumn + y] = mean(y, x, target.height);
            }
        }
    }

    /** A row is measured in units of which an old pixel has {@code newWidth} and a new one has {@code width}. */
    private int mean(int row, int newColumn, int newWidth) {
        int from = newColumn * width;
        int to = from + width;
        int red = width / 2;
        int green = red;
        int blue = red;
        for (int x = from / newWidth; x * newWidth < to; x++) {
            int share = Math.min(to, (x + 1) * newWidth) - Math.max(from, x * newWidth);
            int pixel = argb[row * width + x];
            red += share * (pixel >> 16 & FULL);
            green += share * (pixel >> 8 & FULL);
            blue += share * (pixel & FULL);
        }
        return OPAQUE | red / width << 16 | green / width << 8 | blue / width;
    }
}
