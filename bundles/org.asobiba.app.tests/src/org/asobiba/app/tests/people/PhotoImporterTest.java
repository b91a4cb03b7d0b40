package org.asobiba.app.tests.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.app.people.PhotoImporter;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.text.BadInput;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** These need no window, but SWT's decoder needs its native library. */
@ExtendWith(InApp.class)
class PhotoImporterTest {
    @Test
    void aPhotoIsTurnedAsItsCameraSays(@TempDir Path folder) throws IOException {
        byte[] jpeg = quarters(SWT.IMAGE_JPEG);
        List<String> expected = List.of("RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB");
        for (int orientation = 1; orientation <= 8; orientation++) {
            byte[] head = HexFormat.of()
                    .parseHex("ffd8ffe100224578696600004d4d002a0000000800010112000300000001000" + orientation
                            + "000000000000");
            byte[] tagged = ByteBuffer.allocate(head.length + jpeg.length - 2)
                    .put(head)
                    .put(jpeg, 2, jpeg.length - 2)
                    .array();
            assertThat(corners(faceOf(Files.write(folder.resolve("photo.jpg"), tagged))))
                    .isEqualTo(expected.get(orientation - 1));
        }
    }

    @Test
    void whatCannotBeAFaceIsRefusedByItsCause(@TempDir Path folder) throws IOException {
        byte[] png = quarters(SWT.IMAGE_PNG);
        assertRefused(folder.resolve("gone.png"), "“gone.png” is no longer there");
        assertRefused(folder, "is not a JPEG");
        assertRefused(Files.writeString(folder.resolve("notes.jpg"), "Dear diary"), "is not a JPEG");
        assertRefused(Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, 60)), "damaged");
        byte[] jpeg = quarters(SWT.IMAGE_JPEG);
        assertRefused(Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(jpeg, jpeg.length - 100)), "damaged");
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 20_000);
        assertRefused(Files.write(folder.resolve("vast.png"), png), "52 megapixels");
        try (RandomAccessFile film =
                new RandomAccessFile(folder.resolve("film.jpg").toFile(), "rw")) {
            film.setLength(41 << 20);
        }
        assertRefused(folder.resolve("film.jpg"), "40 MB");
    }

    @Test
    void realPhotosInEveryOrientationGiveTheSameFace() {
        String data = System.getProperty("asobiba.outsideData", "");
        assumeTrue(!data.isEmpty(), "asobiba.outsideData is not set");
        ImageData upright = faceOf(Path.of(data, "pictures/exif/Landscape_1.jpg"));
        for (int orientation = 2; orientation <= 8; orientation++) {
            ImageData face = faceOf(Path.of(data, "pictures/exif/Landscape_" + orientation + ".jpg"));
            // Each of them shows its own number, so they differ a little.
            assertThat(IntStream.range(0, PhotoImporter.SIDE)
                            .map(at -> Math.abs(colourAt(face, at, at / 2).green - colourAt(upright, at, at / 2).green))
                            .average()
                            .orElseThrow())
                    .isLessThan(10);
        }
    }

    @Test
    void realPicturesOfEveryKindGiveAFace() {
        String data = System.getProperty("asobiba.outsideData", "");
        assumeTrue(!data.isEmpty(), "asobiba.outsideData is not set");
        assertThat(List.of(
                        "formats/chi.gif",
                        "formats/hopper_gray.jpg",
                        "formats/pil_sample_cmyk.jpg",
                        "formats/sugarshack.mpo",
                        "jpeg/flower.png.im_q85_420_progr.jpg",
                        "pngsuite/basn6a16.png",
                        "pngsuite/basi3p02.png"))
                .allSatisfy(name -> assertThat(faceOf(Path.of(data, "pictures", name)).width)
                        .isEqualTo(PhotoImporter.SIDE));
    }

    /** A wide picture whose quarters are red and green over blue and white. */
    static byte[] quarters(int format) {
        ImageData picture = new ImageData(120, 80, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        int[] colours = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF};
        for (int y = 0; y < 80; y++) {
            for (int x = 0; x < 120; x++) {
                picture.setPixel(x, y, colours[y / 40 * 2 + x / 60]);
            }
        }
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {picture};
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        loader.save(file, format);
        return file.toByteArray();
    }

    private static ImageData faceOf(Path file) {
        return new ImageData(new ByteArrayInputStream(PhotoImporter.importFrom(file)));
    }

    private static String corners(ImageData face) {
        return Stream.of(
                        colourAt(face, 20, 20),
                        colourAt(face, 235, 20),
                        colourAt(face, 20, 235),
                        colourAt(face, 235, 235))
                .map(colour -> colour.red > 128 ? colour.green > 128 ? "W" : "R" : colour.green > 128 ? "G" : "B")
                .collect(Collectors.joining());
    }

    private static RGB colourAt(ImageData face, int x, int y) {
        return face.palette.getRGB(face.getPixel(x, y));
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> PhotoImporter.importFrom(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }
}
