package org.asobiba.concentration.pictures.decode;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.webp.WebpMetadataReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.StreamReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/**
 * The EXIF orientation and colour profile of a file, which its decoder does not apply.
 *
 * @param orientation as in EXIF, from 1 to 8
 * @param profile a PNG's colour profile, such as the Display P3 of a phone's screenshot
 */
record PictureTags(int orientation, Optional<ICC_Profile> profile) {
    static final PictureTags NONE = new PictureTags(1, Optional.empty());
    private static final int LARGEST_PROFILE = 4 << 20;

    /** Tags that cannot be read are ignored: the picture is still worth having. */
    static PictureTags of(PictureFormat format, InputStream in) {
        try {
            return switch (format) {
                case JPEG ->
                    new PictureTags(
                            orientation(JpegMetadataReader.readMetadata(in, List.of(new ExifReader()))),
                            Optional.empty());
                case WEBP -> new PictureTags(orientation(WebpMetadataReader.readMetadata(in)), Optional.empty());
                case PNG -> ofPng(in);
                case GIF, BMP -> NONE;
            };
        } catch (IOException | ImageProcessingException | RuntimeException unreadable) {
            return NONE;
        }
    }

    Pixels applyTo(Pixels pixels) {
        return profile.map(source -> inSrgb(pixels, source)).orElse(pixels).upright(orientation);
    }

    private static PictureTags ofPng(InputStream in) throws IOException, ImageProcessingException {
        Metadata exif = new Metadata();
        Optional<ICC_Profile> profile = Optional.empty();
        Set<PngChunkType> wanted = Set.of(PngChunkType.eXIf, PngChunkType.iCCP);
        for (PngChunk chunk : new PngChunkReader().extract(new StreamReader(in), wanted)) {
            if (chunk.getType().equals(PngChunkType.eXIf)) {
                new ExifReader().extract(new ByteArrayReader(chunk.getBytes()), exif);
            } else {
                profile = Optional.of(profileIn(chunk.getBytes()));
            }
        }
        return new PictureTags(
                orientation(exif), profile.filter(found -> found.getColorSpaceType() == ColorSpace.TYPE_RGB));
    }

    /** The chunk holds a name, a zero, the compression method and the deflated profile. */
    private static ICC_Profile profileIn(byte[] chunk) throws IOException {
        int start = new String(chunk, StandardCharsets.ISO_8859_1).indexOf('\0') + 2;
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length - start))) {
            return ICC_Profile.getInstance(in.readNBytes(LARGEST_PROFILE));
        }
    }

    private static int orientation(Metadata metadata) {
        return metadata.getDirectoriesOfType(ExifIFD0Directory.class).stream()
                .flatMap(tags -> Stream.ofNullable(tags.getInteger(ExifDirectoryBase.TAG_ORIENTATION)))
                .filter(value -> value >= 1 && value <= 8)
                .findFirst()
                .orElse(1);
    }

    private static Pixels inSrgb(Pixels pixels, ICC_Profile source) {
        WritableRaster raster = Encoder.image(pixels).getRaster();
        ICC_Profile[] fromAndTo = {source, ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
        BufferedImage converted = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        try {
            new ColorConvertOp(fromAndTo, null).filter(raster, converted.getRaster());
            return Pixels.of(converted);
        } catch (CMMException unusable) {
            return pixels;
        }
    }
}
