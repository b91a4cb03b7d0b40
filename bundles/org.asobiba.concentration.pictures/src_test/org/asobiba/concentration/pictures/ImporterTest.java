package org.asobiba.concentration.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImporterTest {
    @TempDir
    Path folder;

    @Test
    void aRealFolderGivesItsPicturesAndNamesEveryOtherFileWithTheReason() throws IOException {
        byte[] photo = TestPictures.encoded(TestPictures.quarters(400, 400, TestPictures.QUARTERS), "jpeg");
        write("a.JPG", photo);
        write("b copy.png", photo);
        write("c.jpg", Arrays.copyOf(photo, photo.length / 2));
        write("d.jpg", "\0\0\0\30ftypheic\0\0\0\0mif1heic".getBytes(StandardCharsets.ISO_8859_1));
        write("e.avif", "\0\0\0\30ftypmif1\0\0\0\0mif1avif".getBytes(StandardCharsets.ISO_8859_1));
        write("f.mov", "\0\0\0\24ftypqt  \0\0\0\0qt  ".getBytes(StandardCharsets.ISO_8859_1));
        write("g.png", new byte[0]);
        write("h.txt", "BMW is what we drove there in".getBytes(StandardCharsets.UTF_8));
        write("trip/day.1.gif", TestPictures.numbered(1));
        write("._a.JPG", TestPictures.numbered(2));
        write("Thumbs.db", TestPictures.numbered(3));
        write(".thumbnails/a.png", TestPictures.numbered(4));
        assertThat(TestPictures.told(
                        TestPictures.imported(folder, folder.resolve("a.JPG"), folder.resolve("gone.jpg"))))
                .containsExactly(
                        "a",
                        "b copy.png: It is the same picture as a.JPG.",
                        "c.jpg: The picture is damaged or cut short.",
                        "d.jpg: It is in HEIC format. Export it as JPEG.",
                        "e.avif: It is in AVIF format. Export it as JPEG.",
                        "f.mov: It is not a JPEG, PNG, GIF, BMP or WebP picture.",
                        "g.png: The file is empty.",
                        "h.txt: It is not a JPEG, PNG, GIF, BMP or WebP picture.",
                        "day.1",
                        "gone.jpg: The file is no longer there.");
    }

    @Test
    void aJapaneseNameIsKeptAndComposed() throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode("か\u3099"));
        write("えいか\u3099.png", TestPictures.numbered(1));
        assertThat(TestPictures.told(TestPictures.imported(folder))).containsExactly("えいが");
    }

    @Test
    void aPicturePastALimitIsRefusedFromItsHeader() throws IOException {
        byte[] header = TestPictures.numbered(1);
        ByteBuffer.wrap(header).putInt(16, 20_000).putInt(20, 20_000);
        write("huge.png", header);
        try (RandomAccessFile file = new RandomAccessFile(
                write("large.png", TestPictures.numbered(1)).toFile(), "rw")) {
            file.setLength(((long) ImportLimits.MEGABYTES << 20) + 1);
        }
        assertThat(TestPictures.told(TestPictures.imported(folder)))
                .containsExactly(
                        "huge.png: At 20000 × 20000 it is over the limit of 250 megapixels, or 65,535 pixels a side.",
                        "large.png: It is larger than the limit of 100 MB.");
    }

    @Test
    void tooManyFilesAreRefusedBeforeAnyIsRead() throws IOException {
        writeNumbered(5);
        assertThatThrownBy(() -> ImportFile.under(List.of(folder), 4, () -> false))
                .hasMessageContaining("limit of 4");
    }

    @Test
    void aFullDeckEndsTheImportAndSaysHowManyFilesAreLeft() throws IOException {
        writeNumbered(ImportLimits.DECK + 2);
        AtomicInteger seen = new AtomicInteger();
        assertThat(Importer.run(List.of(folder), (outcome, done, total) -> seen.set(done), () -> false))
                .isEqualTo(2);
        assertThat(seen).hasValue(ImportLimits.DECK);
    }

    @Test
    void nothingComesAfterCancel() throws IOException {
        writeNumbered(5);
        List<String> progress = new ArrayList<>();
        Importer.run(
                List.of(folder),
                (outcome, done, total) -> progress.add(done + "/" + total),
                () -> progress.size() == 2);
        assertThat(progress).containsExactly("1/5", "2/5");
    }

    private void writeNumbered(int count) throws IOException {
        for (int number = 0; number < count; number++) {
            write(number + ".png", TestPictures.numbered(number));
        }
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }
}
