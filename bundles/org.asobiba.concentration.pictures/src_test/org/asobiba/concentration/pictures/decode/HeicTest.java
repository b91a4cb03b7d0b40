package org.asobiba.concentration.pictures.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeicTest {
    @TempDir
    Path folder;

    @Test
    void theComputersOwnDecoderReadsAPhotoWhateverItsName() throws IOException {
        assumeTrue(Stream.of("heif-dec", "heif-convert", "sips")
                .anyMatch(name -> Files.isExecutable(Path.of("/usr/bin", name))));
        BufferedImage card = ImageIO.read(
                new ByteArrayInputStream(Decoder.copy(photo(), () -> false).encoded()));
        assertThat(List.of(card.getWidth(), card.getHeight())).containsExactly(128, 64);
        assertThat(card.getRGB(10, 10) >> 16 & 0xFF).isBetween(0xC8, 0xD8);
        assertThat(card.getRGB(10, 50) & 0xFF).isBetween(0xB8, 0xC8);
    }

    @Test
    void withoutADecoderThePlayerIsToldWhatToDo() {
        List<HeicConverter> missing =
                List.of(new HeicConverter(List.of(folder.resolve("none").toString()), true));
        assertThatThrownBy(() -> Decoder.copy(photo(), missing, () -> false))
                .hasMessage("It is in HEIC format. Export it as JPEG.");
    }

    private Path photo() throws IOException {
        try (InputStream in = HeicTest.class.getResourceAsStream("quarters.heic")) {
            return Files.write(folder.resolve("-a $b.jpg"), in.readAllBytes());
        }
    }
}
