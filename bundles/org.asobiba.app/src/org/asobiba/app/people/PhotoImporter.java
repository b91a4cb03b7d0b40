package org.asobiba.app.people;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/** Makes a face from a photo: upright, square and small, with none of the camera's tags. It is slow work. */
public final class PhotoImporter {
    public static final int SIDE = 256;

    private static final Messages MESSAGES = Messages.beside(PhotoImporter.class);
    private static final int MAX_MEGABYTES = 40;
    private static final int MAX_MEGAPIXELS = 52;
    private static final int FULL = 255;

    /** Each new pixel is the mean of this many old ones, across and down. */
    private static final int SAMPLES = 4;

    /** In an upright portrait the face is above the middle, so this share of what is cut off comes from the top. */
    private static final double CUT_FROM_TOP = 0.3;

    private PhotoImporter() {}

    /** The face as a PNG file, or a {@link BadInput} that says why there is none. */
    public static byte[] importFrom(Path file) {
        try {
            byte[] bytes = read(file);
            check(file, bytes);
            ImageLoader loader = new ImageLoader();
            ImageData photo = loader.load(new ByteArrayInputStream(bytes))[0];
            loader.data = new ImageData[] {square(photo, ExifOrientation.of(bytes))};
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            loader.save(png, SWT.IMAGE_PNG);
            return png.toByteArray();
        } catch (BadInput refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with whatever exception they run into.
            throw refusal("damaged", file);
        } catch (OutOfMemoryError e) {
            // One huge array failed, and the heap is as it was.
            throw refusal("no-memory", file);
        }
    }

    private static byte[] read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw refusal(Files.exists(file) ? "not-a-picture" : "missing", file);
            }
            if (Files.size(file) > (long) MAX_MEGABYTES << 20) {
                throw new BadInput(MESSAGES.text("photo.too-large", nameOf(file), MAX_MEGABYTES));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw refusal(e instanceof AccessDeniedException ? "denied" : "unreadable", file);
        }
    }

    /** SWT tells a picture's size only by decoding it all, and on GTK accepts half a file. Java's readers look first. */
    private static void check(Path file, byte[] bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw refusal("not-a-picture", file);
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_MEGAPIXELS * 1_000_000L) {
                    throw new BadInput(MESSAGES.text("photo.too-many-pixels", nameOf(file), MAX_MEGAPIXELS));
                }
                if (isCutShort(reader)) {
                    throw refusal("damaged", file);
                }
            } finally {
                reader.dispose();
            }
        }
    }

    /** Reads to the end and keeps few pixels. The JPEG reader only warns of a missing end, and the others throw. */
    private static boolean isCutShort(ImageReader reader) throws IOException {
        AtomicBoolean cutShort = new AtomicBoolean();
        reader.addIIOReadWarningListener(
                (source, warning) -> cutShort.compareAndSet(false, warning.contains("premature end of data")));
        ImageReadParam sparse = reader.getDefaultReadParam();
        sparse.setSourceSubsampling(SAMPLES * SAMPLES, SAMPLES * SAMPLES, 0, 0);
        if (reader.canReadRaster()) {
            // Java 17 cannot make an image of a CMYK JPEG.
            reader.readRaster(0, sparse);
        } else {
            reader.read(0, sparse);
        }
        return cutShort.get();
    }

    /** The largest square of a photo, turned as its EXIF orientation asks, on white where it is see-through. */
    static ImageData square(ImageData photo, int orientation) {
        boolean sideways = orientation >= 5;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int width = sideways ? photo.height : photo.width;
        int height = sideways ? photo.width : photo.height;
        int side = Math.min(width, height);
        double step = (double) side / (SIDE * SAMPLES);
        int[] sums = new int[SIDE * SIDE * 3];
        for (int row = 0; row < SIDE * SAMPLES; row++) {
            int y = (int) ((height - side) * CUT_FROM_TOP + (row + 0.5) * step);
            for (int column = 0; column < SIDE * SAMPLES; column++) {
                int x = (int) ((width - side) / 2.0 + (column + 0.5) * step);
                int across = sideways ? y : x;
                int down = sideways ? x : y;
                add(
                        photo,
                        fromRight ? photo.width - 1 - across : across,
                        fromBottom ? photo.height - 1 - down : down,
                        sums,
                        3 * (row / SAMPLES * SIDE + column / SAMPLES));
            }
        }
        byte[] means = new byte[sums.length];
        for (int at = 0; at < sums.length; at++) {
            means[at] = (byte) (sums[at] / (SAMPLES * SAMPLES));
        }
        return new ImageData(SIDE, SIDE, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF), 1, means);
    }

    private static void add(ImageData photo, int x, int y, int[] sums, int at) {
        int pixel = photo.getPixel(x, y);
        RGB colour = photo.palette.getRGB(pixel);
        int alpha = photo.transparentPixel != -1 && pixel == photo.transparentPixel ? 0 : photo.getAlpha(x, y);
        sums[at] += FULL - (FULL - colour.red) * alpha / FULL;
        sums[at + 1] += FULL - (FULL - colour.green) * alpha / FULL;
        sums[at + 2] += FULL - (FULL - colour.blue) * alpha / FULL;
    }

    private static BadInput refusal(String key, Path file) {
        return new BadInput(MESSAGES.text("photo." + key, nameOf(file)));
    }

    private static String nameOf(Path file) {
        return BadInput.excerpt(String.valueOf(file.getFileName()));
    }
}
