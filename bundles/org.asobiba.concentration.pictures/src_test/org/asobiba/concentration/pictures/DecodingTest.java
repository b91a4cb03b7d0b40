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

/** The fixtures are {@link Made#QUARTERS} in the formats that the JDK cannot write. */
class DecodingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png", "gif", "bmp"})
    void aLargePictureIsScaledDownWhateverItsExtension(String format) throws IOException {
        BufferedImage card = card(Made.encoded(Made.quarters(3000, 150, Made.QUARTERS), format));
        assertThat(List.of(card.getWidth(), card.getHeight())).containsExactly(720, 36);
        Made.assertQuarters(card, Made.QUARTERS, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"progressive.jpg", "cmyk.jpg", "lossy.webp", "lossless.webp", "animated.webp"})
    void otherKindsKeepTheirColours(String fixture) throws IOException {
        Made.assertQuarters(card(Made.fixture(fixture)), Made.QUARTERS, 4);
    }

    @Test
    void aPlainDrawingThatCompressesToAlmostNothingIsNotTakenForDamaged() throws IOException {
        Made.assertQuarters(card(Made.fixture("plain.webp")), Collections.nCopies(4, 0xD03020), 3);
    }

    /** Each row lists the upright picture's quarters in the order in which the file stores them. */
    @ParameterizedTest
    @CsvSource({"1,0123", "2,1032", "3,3210", "4,2301", "5,0213", "6,1302", "7,3120", "8,2031"})
    void everyExifOrientationComesOutUpright(int orientation, String stored) throws IOException {
        List<Integer> colours =
                stored.chars().mapToObj(digit -> Made.QUARTERS.get(digit - '0')).toList();
        BufferedImage image = orientation < 5 ? Made.quarters(64, 32, colours) : Made.quarters(32, 64, colours);
        byte[] exif = Made.exif(orientation);
        for (byte[] file : List.of(
                Made.jpegWithExif(Made.encoded(image, "jpeg"), exif),
                Made.pngWithChunk(Made.encoded(image, "png"), "eXIf", exif))) {
            BufferedImage card = card(file);
            assertThat(card.getWidth()).isEqualTo(64);
            Made.assertQuarters(card, Made.QUARTERS, 3);
        }
    }

    @Test
    void garbledTagsDoNotCostThePicture() throws IOException {
        byte[] jpeg = Made.encoded(Made.quarters(64, 32, Made.QUARTERS), "jpeg");
        Made.assertQuarters(card(Made.jpegWithExif(jpeg, Arrays.copyOf(Made.exif(6), 11))), Made.QUARTERS, 3);
    }

    @Test
    void aSecondPictureAfterTheFirstIsIgnoredAsInAnMpoFile() throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.write(Made.encoded(Made.quarters(64, 32, Made.QUARTERS), "jpeg"));
        both.write(Made.encoded(Made.quarters(64, 32, List.of(0, 0, 0, 0)), "jpeg"));
        Made.assertQuarters(card(both.toByteArray()), Made.QUARTERS, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png"})
    void greyIsNotBrightened(String format) throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x60);
        Made.assertQuarters(card(Made.encoded(grey, format)), Collections.nCopies(4, 0x606060), 1);
    }

    @Test
    void theColourProfileOfAPngIsApplied() throws IOException {
        ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        chunk.write(new byte[] {'p', 0, 0});
        try (DeflaterOutputStream deflated = new DeflaterOutputStream(chunk)) {
            deflated.write(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        }
        byte[] png = Made.encoded(Made.quarters(2, 2, Collections.nCopies(4, 0x808080)), "png");
        // Half the light is 0xBC in sRGB.
        Made.assertQuarters(
                card(Made.pngWithChunk(png, "iCCP", chunk.toByteArray())), Collections.nCopies(4, 0xBCBCBC), 1);
    }

    @Test
    void whatIsSeeThroughGetsAGroundOnWhichTheDrawingShows() throws IOException {
        BufferedImage drawing = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        drawing.setRGB(0, 0, 0xFFFFFFFF);
        Made.assertQuarters(card(Made.encoded(drawing, "png")), List.of(0xFFFFFF, 0x22406B, 0x22406B, 0x22406B), 0);
        drawing.setRGB(1, 0, 0x80000000);
        Made.assertQuarters(card(Made.encoded(drawing, "png")), List.of(0xFFFFFF, 0x7F7F7F, 0xFFFFFF, 0xFFFFFF), 0);
    }

    @Test
    void fineStripesAreAveragedRatherThanDropped() throws IOException {
        BufferedImage stripes = new BufferedImage(1440, 2, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 720).forEach(x -> stripes.setRGB(2 * x, 0, 0xFFFFFF));
        Made.assertQuarters(card(Made.encoded(stripes, "png")), Collections.nCopies(4, 0x404040), 1);
    }

    @Test
    void damagedFilesAreImportedOrSkippedAndNeverBreakTheImport() throws IOException {
        BufferedImage image = Made.quarters(32, 32, Made.QUARTERS);
        List<byte[]> sound = new ArrayList<>(List.of(Made.fixture("lossy.webp"), Made.fixture("lossless.webp")));
        for (String format : List.of("jpeg", "png", "gif", "bmp")) {
            sound.add(Made.encoded(image, format));
        }
        Random random = new Random(7);
        for (int file = 0; file < 90; file++) {
            byte[] bytes = sound.get(file % sound.size()).clone();
            bytes[30 + random.nextInt(bytes.length - 30)] ^= (byte) (1 << random.nextInt(8));
            Files.write(
                    folder.resolve("f" + file),
                    Arrays.copyOf(bytes, bytes.length - random.nextInt(2) * random.nextInt(bytes.length)));
        }
        assertThat(Made.imported(folder))
                .hasSize(90)
                .hasAtLeastOneElementOfType(Outcome.Imported.class)
                .hasAtLeastOneElementOfType(Outcome.Skipped.class);
    }

    private BufferedImage card(byte[] bytes) throws IOException {
        return Made.card(Files.write(folder.resolve("picture.TXT"), bytes));
    }
}
