package org.asobiba.concentration.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;

/** Pictures made for the tests, and ways to look at what an import gives. */
final class TestPictures {
    /** The colours of the quarters of a test picture: top left, top right, bottom left, bottom right. */
    static final List<Integer> QUARTERS = List.of(0xD03020, 0x30A040, 0x2040C0, 0xE0D040);

    private TestPictures() {}

    static BufferedImage quarters(int width, int height, List<Integer> colours) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            int left = y < height / 2 ? 0 : 2;
            Arrays.fill(row, 0, width / 2, colours.get(left));
            Arrays.fill(row, width / 2, width, colours.get(left + 1));
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    /** A small PNG that differs for each number. */
    static byte[] numbered(int number) throws IOException {
        return encoded(quarters(2, 2, List.of(number, 0, 0, 0)), "png");
    }

    static byte[] fixture(String name) throws IOException {
        try (InputStream in = TestPictures.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** The smallest EXIF block: a TIFF header and one entry. */
    static byte[] exif(int orientation) {
        return HexFormat.of()
                .parseHex("4d4d002a00000008" + "0001" + "0112000300000001000" + orientation + "0000" + "00000000");
    }

    static byte[] jpegWithExif(byte[] jpeg, byte[] exif) {
        return ByteBuffer.allocate(jpeg.length + 10 + exif.length)
                .put(jpeg, 0, 2)
                .putChar('\uFFE1')
                .putShort((short) (8 + exif.length))
                .put("Exif\0\0".getBytes(StandardCharsets.US_ASCII))
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    /** Adds a chunk after the signature and the header, which take 33 bytes. */
    static byte[] pngWithChunk(byte[] png, String type, byte[] data) {
        ByteBuffer file = ByteBuffer.allocate(png.length + 12 + data.length);
        file.put(png, 0, 33)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), 37, 4 + data.length);
        return file.putInt((int) checksum.getValue())
                .put(png, 33, png.length - 33)
                .array();
    }

    static List<ImportResult> imported(Path... chosen) {
        List<ImportResult> outcomes = new ArrayList<>();
        Importer.run(List.of(chosen), (outcome, done, total) -> outcomes.add(outcome), () -> false);
        return outcomes;
    }

    /** Each picture's name, or the file and why it was skipped. */
    static List<String> told(List<ImportResult> outcomes) {
        return outcomes.stream()
                .map(outcome -> outcome instanceof ImportResult.Skipped skipped
                        ? skipped.file().replace('\\', '/') + ": "
                                + skipped.reason().in(Locale.ENGLISH)
                        : ((ImportResult.Imported) outcome).picture().name())
                .toList();
    }

    static BufferedImage card(Path file) throws IOException {
        List<ImportResult> outcomes = imported(file);
        assertThat(outcomes).as("%s", told(outcomes)).singleElement().isInstanceOf(ImportResult.Imported.class);
        return ImageIO.read(((ImportResult.Imported) outcomes.get(0)).picture().open());
    }

    static void assertQuarters(BufferedImage card, List<Integer> colours, int tolerance) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int seen = card.getRGB(
                    card.getWidth() * (1 + quarter % 2 * 2) / 4, card.getHeight() * (1 + quarter / 2 * 2) / 4);
            assertThat(distance(seen, colours.get(quarter)))
                    .as("quarter %d is %06x", quarter, seen & 0xFFFFFF)
                    .isLessThanOrEqualTo(tolerance);
        }
    }

    /** The largest difference in red, green or blue. */
    static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
                .max()
                .orElseThrow();
    }
}
