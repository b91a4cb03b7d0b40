package org.asobiba.concentration.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures are {@link TestPictures#QUARTERS} in the formats that the JDK cannot write. */
class DecodingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png", "gif", "bmp"})
    void aLargePictureIsScaledDownWhateverItsExtension(String format) throws IOException {
        BufferedImage card =
                card(TestPictures.encoded(TestPictures.quarters(3000, 150, TestPictures.QUARTERS), format));
        assertThat(List.of(card.getWidth(), card.getHeight())).containsExactly(720, 36);
        TestPictures.assertQuarters(card, TestPictures.QUARTERS, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"progressive.jpg", "cmyk.jpg", "lossy.webp", "lossless.webp", "animated.webp"})
    void otherKindsKeepTheirColours(String fixture) throws IOException {
        TestPictures.assertQuarters(card(TestPictures.fixture(fixture)), TestPictures.QUARTERS, 4);
    }

    @Test
    void aPlainDrawingThatCompressesToAlmostNothingIsNotTakenForDamaged() throws IOException {
        TestPictures.assertQuarters(card(TestPictures.fixture("plain.webp")), Collections.nCopies(4, 0xD03020), 3);
    }

    /** Each row lists the upright picture's quarters in the order in which the file stores them. */
    @ParameterizedTest
    @CsvSource({"1,0123", "2,1032", "3,3210", "4,2301", "5,0213", "6,1302", "7,3120", "8,2031"})
    void everyExifOrientationComesOutUpright(int orientation, String stored) throws IOException {
        List<Integer> colours = stored.chars()
                .mapToObj(digit -> TestPictures.QUARTERS.get(digit - '0'))
                .toList();
        BufferedImage image =
                orientation < 5 ? TestPictures.quarters(64, 32, colours) : TestPictures.quarters(32, 64, colours);
        byte[] exif = TestPictures.exif(orientation);
        for (byte[] file : List.of(
                TestPictures.jpegWithExif(TestPictures.encoded(image, "jpeg"), exif),
                TestPictures.pngWithChunk(TestPictures.encoded(image, "png"), "eXIf", exif))) {
            BufferedImage card = card(file);
            assertThat(card.getWidth()).isEqualTo(64);
            TestPictures.assertQuarters(card, TestPictures.QUARTERS, 3);
        }
    }

    @Test
    void garbledTagsDoNotCostThePicture() throws IOException {
        byte[] jpeg = TestPictures.encoded(TestPictures.quarters(64, 32, TestPictures.QUARTERS), "jpeg");
        TestPictures.assertQuarters(
                card(TestPictures.jpegWithExif(jpeg, Arrays.copyOf(TestPictures.exif(6), 11))),
                TestPictures.QUARTERS,
                3);
    }

    @Test
    void aSecondPictureAfterTheFirstIsIgnoredAsInAnMpoFile() throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.write(TestPictures.encoded(TestPictures.quarters(64, 32, TestPictures.QUARTERS), "jpeg"));
        both.write(TestPictures.encoded(TestPictures.quarters(64, 32, List.of(0, 0, 0, 0)), "jpeg"));
        TestPictures.assertQuarters(card(both.toByteArray()), TestPictures.QUARTERS, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png"})
    void greyIsNotBrightened(String format) throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x60);
        TestPictures.assertQuarters(card(TestPictures.encoded(grey, format)), Collections.nCopies(4, 0x606060), 1);
    }

    @Test
    void theColourProfileOfAPngIsApplied() throws IOException {
        ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        chunk.write(new byte[] {'p', 0, 0});
        try (DeflaterOutputStream deflated = new DeflaterOutputStream(chunk)) {
            deflated.write(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        }
        byte[] png = TestPictures.encoded(TestPictures.quarters(2, 2, Collections.nCopies(4, 0x808080)), "png");
        // Half the light is 0xBC in sRGB.
        TestPictures.assertQuarters(
                card(TestPictures.pngWithChunk(png, "iCCP", chunk.toByteArray())), Collections.nCopies(4, 0xBCBCBC), 1);
    }

    @Test
    void whatIsSeeThroughGetsAGroundOnWhichTheDrawingShows() throws IOException {
        BufferedImage drawing = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        drawing.setRGB(0, 0, 0xFFFFFFFF);
        TestPictures.assertQuarters(
                card(TestPictures.encoded(drawing, "png")), List.of(0xFFFFFF, 0x22406B, 0x22406B, 0x22406B), 0);
        drawing.setRGB(1, 0, 0x80000000);
        TestPictures.assertQuarters(
                card(TestPictures.encoded(drawing, "png")), List.of(0xFFFFFF, 0x7F7F7F, 0xFFFFFF, 0xFFFFFF), 0);
    }

    @Test
    void fineStripesAreAveragedRatherThanDropped() throws IOException {
        BufferedImage stripes = new BufferedImage(1440, 2, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 720).forEach(x -> stripes.setRGB(2 * x, 0, 0xFFFFFF));
        TestPictures.assertQuarters(card(TestPictures.encoded(stripes, "png")), Collections.nCopies(4, 0x404040), 1);
    }

    @Test
    void damagedFilesAreImportedOrSkippedAndNeverBreakTheImport() throws IOException {
        BufferedImage image = TestPictures.quarters(32, 32, TestPictures.QUARTERS);
        List<byte[]> sound =
                new ArrayList<>(List.of(TestPictures.fixture("lossy.webp"), TestPictures.fixture("lossless.webp")));
        for (String format : List.of("jpeg", "png", "gif", "bmp")) {
            sound.add(TestPictures.encoded(image, format));
        }
        Random random = new Random(7);
        for (int file = 0; file < 90; file++) {
            byte[] bytes = sound.get(file % sound.size()).clone();
            bytes[30 + random.nextInt(bytes.length - 30)] ^= (byte) (1 << random.nextInt(8));
            Files.write(
                    folder.resolve("f" + file),
                    Arrays.copyOf(bytes, bytes.length - random.nextInt(2) * random.nextInt(bytes.length)));
        }
        assertThat(TestPictures.imported(folder))
                .hasSize(90)
                .hasAtLeastOneElementOfType(ImportResult.Imported.class)
                .hasAtLeastOneElementOfType(ImportResult.Skipped.class);
    }

    private BufferedImage card(byte[] bytes) throws IOException {
        return TestPictures.card(Files.write(folder.resolve("picture.TXT"), bytes));
    }
}
