package org.asobiba.concentration.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeckStoreTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"../../escape", "/", "CON", "a\\b:c*?", "夏休み 🎉", "Tom & Jerry", "count=9 #x"})
    void aNameIsTextAndNeverAPath(String name) throws IOException {
        store().save(name, pictures(2));
        assertThat(store().list()).containsExactly(new StoredDeck(name, 2));
        assertThat(files())
                .singleElement()
                .satisfies(file -> assertThat(home.relativize(file).toString()).matches("decks.[-0-9a-f]{36}\\.deck"));
        store().remove(name);
        assertThat(files()).isEmpty();
    }

    @Test
    void theSameVarietyDrawsTheSamePicturesAndOthersReachTheWholeDeck() {
        store().save("Trip", pictures(12));
        assertThat(drawn(4, 5)).hasSize(4).doesNotHaveDuplicates().isEqualTo(drawn(4, 5));
        assertThat(IntStream.range(0, 30)
                        .boxed()
                        .flatMap(variety -> drawn(4, variety).stream())
                        .distinct())
                .hasSize(12);
        assertThat(drawn(26, 0)).hasSize(12);
    }

    @Test
    void aDeckIsNeverOverwritten() {
        store().save("Trip", pictures(1));
        assertThatThrownBy(() -> store().save("Trip", pictures(2))).hasMessageContaining("already a deck");
        assertThat(store().list()).containsExactly(new StoredDeck("Trip", 1));
    }

    @Test
    void aFreeNameStaysWithinTheLimit() {
        assertThat(DeckName.free(" Trip\n", List.of("Trip", "Trip 2"))).isEqualTo("Trip 3");
        assertThat(DeckName.free("🎉".repeat(70), List.of("🎉".repeat(60)))).isEqualTo("🎉".repeat(58) + " 2");
    }

    @Test
    void whatAKilledWriteLeftIsIgnoredAndThenClearedAway() throws IOException {
        store().save("One", pictures(1));
        Files.write(home.resolve("decks/deck1.draft"), new byte[] {'P', 'K'});
        assertThat(store().list()).hasSize(1);
        store().save("Two", pictures(1));
        assertThat(files()).hasSize(2);
    }

    @Test
    void aMissingNewerOrUnwritableDeckIsToldApart() throws IOException {
        assertThatThrownBy(() -> drawn(1, 0)).hasMessage("The deck “Trip” is not on this computer.");
        store().save("Trip", pictures(1));
        Path file = files().get(0);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("deck.properties"));
            zip.write("version=2\nname=Trip\ncount=7".getBytes(StandardCharsets.UTF_8));
        }
        assertThat(store().list()).containsExactly(new StoredDeck("Trip", 7));
        assertThatThrownBy(() -> drawn(1, 0)).hasMessageContaining("newer version");
        assertThatThrownBy(() -> new DeckStore(file).save("Trip", pictures(1)))
                .hasMessageContaining("could not be saved");
    }

    @Test
    void damageToAnyByteIsHarmlessOrReported() throws IOException {
        store().save("Trip", pictures(2));
        Path file = files().get(0);
        byte[] sound = Files.readAllBytes(file);
        List<String> expected = drawn(2, 0);
        for (int at = 0; at < sound.length; at++) {
            byte[] bytes = sound.clone();
            bytes[at] ^= 0x55;
            Files.write(file, bytes);
            assertThat(store().list()).isSubsetOf(new StoredDeck("Trip", 2));
            try {
                assertThat(drawn(2, 0)).isEqualTo(expected);
            } catch (BadInput reported) {
                assertThat(reported).hasMessage("The deck “Trip” is damaged.");
            }
        }
    }

    @Test
    void aDeckOfVersion1StillOpens() throws IOException {
        Files.createDirectories(home.resolve("decks"));
        Files.write(
                home.resolve("decks/48e9c5bc-8cce-3947-a7f0-1d3f5610e1d4.deck"),
                TestPictures.fixture("version-1.deck"));
        assertThat(store().list()).containsExactly(new StoredDeck("なつやすみ", 2));
        List<Picture> pictures = store().draw("なつやすみ", 2, 0);
        assertThat(pictures).extracting(Picture::name).containsExactlyInAnyOrder("うみ", "Hill");
        for (Picture picture : pictures) {
            TestPictures.assertQuarters(ImageIO.read(picture.open()), TestPictures.QUARTERS, 3);
        }
    }

    private DeckStore store() {
        return new DeckStore(home.resolve("decks"));
    }

    private List<String> drawn(int wanted, long variety) {
        return store().draw("Trip", wanted, variety).stream()
                .map(picture -> picture.name() + '=' + new Scanner(picture.open()).next())
                .toList();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(home)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private static List<Picture> pictures(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Picture("p" + number, ("bytes" + number).getBytes(StandardCharsets.UTF_8)))
                .toList();
    }
}
