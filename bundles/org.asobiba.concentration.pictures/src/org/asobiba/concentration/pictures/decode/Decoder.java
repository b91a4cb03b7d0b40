package org.asobiba.concentration.pictures.decode;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.asobiba.concentration.pictures.ImportLimits;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Reads one picture file, scaling it down as it is decoded. */
public final class Decoder {
    /** The longest side of a copy: enough for a large card at 200% zoom. */
    static final int SIDE = 720;

    /** Pixels are dropped only down to twice the final size. Averaging does the rest, which avoids jagged edges. */
    private static final int DECODED_SIDE = 2 * SIDE;

    private Decoder() {}

    /** The copy of a picture, or a {@link BadInput} that says why there is none. Once cancelled it is of no use. */
    public static ScaledCopy copy(Path file, BooleanSupplier cancelled) {
        return copy(file, HeicConverter.ofThisSystem(), cancelled);
    }

    static ScaledCopy copy(Path file, List<HeicConverter> converters, BooleanSupplier cancelled) {
        try {
            byte[] head = head(file);
            byte[] encoded = PictureFormat.isHeic(head)
                    ? ofHeic(file, converters, cancelled)
                    : ofFile(file, PictureFormat.of(head), cancelled);
            return new ScaledCopy(digest(file), encoded);
        } catch (NoSuchFileException e) {
            throw new DecodeError("missing");
        } catch (AccessDeniedException e) {
            throw new DecodeError("denied");
        } catch (IOException e) {
            throw new DecodeError("unreadable", String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            // Lossless WebP is decoded into one large array. If that cannot be allocated, it is safe to go on.
            throw new DecodeError("no-memory");
        }
    }

    /** The copy of a picture that came out of an archive. */
    public static byte[] copy(byte[] bytes, BooleanSupplier cancelled) {
        try {
            return decode(bytes, cancelled);
        } catch (OutOfMemoryError e) {
            throw new DecodeError("no-memory");
        }
    }

    /** Whether these bytes are a sound JPEG or PNG no larger than a copy, and so are safe for the window to load. */
    public static boolean isCopy(byte[] bytes) {
        try (ImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            PictureFormat format = PictureFormat.of(Arrays.copyOf(bytes, PictureFormat.HEAD));
            ImageReader reader = format.newReader();
            try {
                reader.setInput(in, false, true);
                return (format == PictureFormat.JPEG || format == PictureFormat.PNG)
                        && Math.max(reader.getWidth(0), reader.getHeight(0)) <= SIDE
                        && subsampled(reader, () -> false).getWidth() > 0;
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damaged) {
            return false;
        }
    }

    /** Whether a file starts as a picture does, even one of a format that cannot be read. */
    public static boolean isPicture(byte[] head) {
        return PictureFormat.isPicture(head);
    }

    static byte[] decode(byte[] bytes, BooleanSupplier cancelled) {
        PictureFormat format = PictureFormat.of(Arrays.copyOf(bytes, Math.min(bytes.length, PictureFormat.HEAD)));
        return decode(
                format, stream(format, bytes), PictureTags.of(format, new ByteArrayInputStream(bytes)), cancelled);
    }

    /** A photo is read from its file as it is decoded. Held whole, it would take more heap than its pixels do. */
    private static byte[] ofFile(Path file, PictureFormat format, BooleanSupplier cancelled) throws IOException {
        return format == PictureFormat.WEBP
                ? decode(Files.readAllBytes(file), cancelled)
                : ofFile(file, format, tags(file, format), cancelled);
    }

    private static byte[] ofFile(Path file, PictureFormat format, PictureTags tags, BooleanSupplier cancelled)
            throws IOException {
        return decode(format, new FileImageInputStream(file.toFile()), tags, cancelled);
    }

    private static PictureTags tags(Path file, PictureFormat format) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return PictureTags.of(format, in);
        }
    }

    private static byte[] ofHeic(Path file, List<HeicConverter> converters, BooleanSupplier cancelled)
            throws IOException {
        Path folder = Files.createTempDirectory("asobiba-heic");
        try {
            for (HeicConverter converter : converters) {
                Optional<Path> jpeg = converter.convert(file, folder, cancelled);
                if (jpeg.isPresent()) {
                    PictureTags tags = converter.uprights() ? PictureTags.NONE : tags(jpeg.get(), PictureFormat.JPEG);
                    return ofFile(jpeg.get(), PictureFormat.JPEG, tags, cancelled);
                }
            }
            throw new DecodeError("export", "HEIC");
        } finally {
            try (Stream<Path> made = Files.list(folder)) {
                made.forEach(converted -> converted.toFile().delete());
            }
            folder.toFile().delete();
        }
    }

    private static byte[] decode(
            PictureFormat format, ImageInputStream source, PictureTags tags, BooleanSupplier cancelled) {
        try (ImageInputStream in = source) {
            ImageReader reader = format.newReader();
            Pixels pixels;
            try {
                reader.setInput(in, false, true);
                pixels = Pixels.within(subsampled(reader, cancelled), SIDE);
            } finally {
                reader.dispose();
            }
            return Encoder.encode(tags.applyTo(pixels));
        } catch (DecodeError refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with whatever exception they run into.
            throw new DecodeError("damaged");
        }
    }

    private static ImageInputStream stream(PictureFormat format, byte[] bytes) {
        if (format != PictureFormat.WEBP) {
            return new ByteArrayImageInputStream(bytes);
        }
        // The WebP reader refuses a file that is short for its pixels, as a plain drawing is. Our own limits suffice.
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            public long length() {
                return Integer.MAX_VALUE;
            }
        };
    }

    /** Looks at the head and the size first, so that a film among the photos costs nothing. */
    private static byte[] head(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new DecodeError(Files.isReadable(file) ? "not-a-picture" : "denied");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(PictureFormat.HEAD);
            if (!PictureFormat.isHeic(head)) {
                PictureFormat.of(head);
            }
            if (Files.size(file) > (long) ImportLimits.MEGABYTES << 20) {
                throw new DecodeError("too-large", ImportLimits.MEGABYTES);
            }
            return head;
        }
    }

    private static BufferedImage subsampled(ImageReader reader, BooleanSupplier cancelled) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        int longest = Math.max(width, height);
        if (longest > ImportLimits.SIDE || (long) width * height > ImportLimits.MEGAPIXELS * 1_000_000L) {
            throw new DecodeError("too-many-pixels", width, height, ImportLimits.MEGAPIXELS, ImportLimits.SIDE);
        }
        int step = Math.max(1, longest / DECODED_SIDE);
        ImageReadParam how = reader.getDefaultReadParam();
        how.setSourceSubsampling(step, step, 0, 0);
        AtomicBoolean cutShort = new AtomicBoolean();
        // The JPEG decoder only warns of this, and fills the rest of the picture with grey.
        reader.addIIOReadWarningListener(
                (source, warning) -> cutShort.compareAndSet(false, warning.contains("premature end of data")));
        reader.addIIOReadProgressListener(new ProgressListenerBase() {
            @Override
            @NonNullByDefault({})
            public void imageProgress(ImageReader source, float percentage) {
                if (cancelled.getAsBoolean()) {
                    source.abort();
                }
            }
        });
        BufferedImage image = reader.read(0, how);
        if (cutShort.get()) {
            throw new DecodeError("damaged");
        }
        return image;
    }

    private static String digest(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
