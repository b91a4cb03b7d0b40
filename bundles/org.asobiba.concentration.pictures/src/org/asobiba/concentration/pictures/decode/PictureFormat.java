package org.asobiba.concentration.pictures.decode;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;

/** The formats that can be read, told apart by their first bytes and never by a file's name. */
enum PictureFormat {
    JPEG("\\xFF\\xD8\\xFF"),
    PNG("\\x89PNG"),
    GIF("GIF8[79]a"),
    BMP("BM.{13}\\x00{3}"),
    WEBP("RIFF.{4}WEBP");

    /** How many bytes tell a format. */
    static final int HEAD = 64;

    /** Pictures that people have and that no reader of ours takes. An AVIF file may carry HEIC's brand too. */
    private static final List<Map.Entry<String, String>> FOREIGN = List.of(
            Map.entry("AVIF", ".{4}ftyp(.{4})*avi[fs]"),
            Map.entry("HEIC", ".{4}ftyp(he[iv][cxms]|m[is]f1)"),
            Map.entry("RAW", ".{4}ftypcrx |FUJIFILMCCD|IIRO|IIU\\x00"),
            Map.entry("TIFF/RAW", "II\\*\\x00|MM\\x00\\*"),
            Map.entry("JPEG XL", "\\xFF\\x0A|.{4}JXL "),
            Map.entry("PSD", "8BPS"));

    private final String signature;

    PictureFormat(String signature) {
        this.signature = signature;
    }

    /** Refuses any other file with the reason. */
    static PictureFormat of(byte[] head) {
        return readable(head)
                .orElseThrow(() -> foreign(head)
                        .map(name -> new DecodeError("export", name))
                        .orElseGet(() -> new DecodeError(head.length == 0 ? "empty" : "not-a-picture")));
    }

    static boolean isHeic(byte[] head) {
        return foreign(head).filter("HEIC"::equals).isPresent();
    }

    static boolean isPicture(byte[] head) {
        return readable(head).isPresent() || foreign(head).isPresent();
    }

    /** The library's readers are made directly, as ImageIO cannot discover them inside a bundle. */
    ImageReader newReader() throws IOException {
        return switch (this) {
            case JPEG -> {
                // This is how it finds the JDK's decoder, to which it adds CMYK and colour profiles.
                JPEGImageReaderSpi provider = new JPEGImageReaderSpi();
                provider.onRegistration(IIORegistry.getDefaultInstance(), ImageReaderSpi.class);
                yield provider.createReaderInstance();
            }
            case WEBP -> new WebPImageReaderSpi().createReaderInstance();
            case PNG, GIF, BMP -> ImageIO.getImageReadersByFormatName(name()).next();
        };
    }

    private static Optional<PictureFormat> readable(byte[] head) {
        return Stream.of(values())
                .filter(format -> starts(head, format.signature))
                .findFirst();
    }

    private static Optional<String> foreign(byte[] head) {
        return FOREIGN.stream()
                .filter(format -> starts(head, format.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static boolean starts(byte[] head, String signature) {
        return Pattern.compile(signature, Pattern.DOTALL)
                .matcher(new String(head, StandardCharsets.ISO_8859_1))
                .lookingAt();
    }
}
