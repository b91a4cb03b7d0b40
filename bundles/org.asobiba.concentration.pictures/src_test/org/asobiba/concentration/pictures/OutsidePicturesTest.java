package org.asobiba.concentration.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures from cameras and other programs. Where two files hold one scene, each is the other's reference. */
@EnabledIfSystemProperty(named = "asobiba.outsideData", matches = ".+")
class OutsidePicturesTest {
    private final Path folder = Path.of(System.getProperty("asobiba.outsideData", ""), "pictures");

    @Test
    void onlyAvifAndPerhapsHeifAreSkipped() {
        List<String> told = TestPictures.told(TestPictures.imported(folder));
        assertThat(told).hasSizeGreaterThan(180);
        assertThat(told)
                .filteredOn(line -> line.contains(": ") && !line.matches(".*(LICENSE|\\.md|same picture|HEIC).*"))
                .containsExactly("formats/hopper.avif: It is in AVIF format. Export it as JPEG.");
    }

    @ParameterizedTest
    @CsvSource({
        "exif/Landscape_1.jpg, exif/Landscape_5.jpg",
        "exif/Landscape_6.jpg, exif/Landscape_8.jpg",
        "formats/hopper.webp, formats/hopper_orientation_6.webp",
        "formats/flower.jpg, formats/flower.webp",
        "formats/iss634.gif, formats/iss634.webp",
        "formats/pil_sample_rgb.jpg, formats/pil_sample_cmyk.jpg",
        "pngsuite/basn4a16.png, pngsuite/basi4a16.png"
    })
    void twoFilesOfOneSceneGiveTheSameCard(String first, String second) throws IOException {
        BufferedImage one = TestPictures.card(folder.resolve(first));
        BufferedImage other = TestPictures.card(folder.resolve(second));
        int width = one.getWidth();
        assertThat(List.of(other.getWidth(), other.getHeight())).containsExactly(width, one.getHeight());
        assertThat(IntStream.range(0, width * one.getHeight())
                        .map(at -> TestPictures.distance(
                                one.getRGB(at % width, at / width), other.getRGB(at % width, at / width)))
                        .average()
                        .orElseThrow())
                .isLessThan(8);
    }
}
