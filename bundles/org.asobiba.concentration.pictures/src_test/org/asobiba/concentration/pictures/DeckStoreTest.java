package org.asobiba.concentration.pictures;

import static org.asobiba.concentration.pictures.TestDecks.deck;
import static org.asobiba.concentration.pictures.TestDecks.files;
import static org.asobiba.concentration.pictures.TestDecks.photos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeckStoreTest {
    private static final String RELEASED = "なつやすみ";

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"../../escape", "/", "CON", "a\\b:c*?", "夏休み 🎉", "Tom & Jerry", "# x", "end", "a　b"})
    void wordsAreTextAndNeverAPathOrAKeyword(String words) throws IOException {
        PairDeck deck = deck(words, words + "=" + words);
        store().save(deck);
        assertThat(store().list()).containsExactly(new StoredDeck(words, 1));
        assertThat(store().load(words)).isEqualTo(deck);
        assertThat(files(home))
                .singleElement()
                .satisfies(file -> assertThat(home.relativize(file).toString()).matches("[-0-9a-f]{36}\\.txt"));
        store().remove(words);
        assertThat(files(home)).isEmpty();
    }

    @Test
    void renamingAndCopyingKeepThePairsAndOverwriteNothing() {
        PairDeck deck = deck("Pets", "cat=ねこ");
        store().save(deck);
        assertThat(store().duplicate("Pets")).isEqualTo("Pets 2");
        assertThatThrownBy(() -> store().rename("Pets", "Pets 2")).hasMessageContaining("already a deck");
        assertThatThrownBy(() -> store().save(deck("Pets", "a=b"))).hasMessageContaining("already a deck");
        store().rename("Pets", "Zoo");
        assertThat(store().list()).extracting(StoredDeck::name).containsExactly("Pets 2", "Zoo");
        assertThat(store().load("Zoo").pairs()).isEqualTo(deck.pairs());
    }

    @Test
    void ofManyWhoSaveOneNameAtOnceOneSucceeds() {
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .filter(number -> {
                            try {
                                store().save(deck("Pets", "a=" + number));
                                return true;
                            } catch (BadInput taken) {
                                return false;
                            }
                        })
                        .count())
                .isEqualTo(1);
    }

    @Test
    void aFreeNameStaysWithinTheLimit() {
        assertThat(DeckName.free(" Trip\n", List.of("Trip", "Trip 2"))).isEqualTo("Trip 3");
        assertThat(DeckName.free("🎉".repeat(70), List.of("🎉".repeat(60)))).isEqualTo("🎉".repeat(58) + " 2");
    }

    @Test
    void anUnfinishedDeckIsRefusedButKeptAsADraft() {
        PairDeck unfinished = deck("", "cat=ねこ", "dog=");
        assertThatThrownBy(() -> store().save(unfinished)).hasMessageStartingWith("Pair 2 has an empty card");
        assertThatThrownBy(() -> store().save(deck(" ", "a=b"))).hasMessage("The deck needs a name.");
        store().saveDraft(new DeckDraft("Pets", deck("Earlier")));
        store().saveDraft(new DeckDraft("Pets", unfinished));
        assertThat(store().drafts()).containsExactly(new DeckDraft("Pets", unfinished));
        assertThat(store().list()).isEmpty();
        store().discardDraft("Pets");
        assertThat(store().drafts()).isEmpty();
    }

    @Test
    void cleaningUpTakesOnlyOldMediaThatNoDeckDraftOrGameHas() throws IOException {
        PairDeck played = photos(store(), "Played", 1);
        PairDeck drafted = photos(store(), "Drafted", 2);
        PairDeck stored = photos(store(), "Stored", 3);
        PairDeck removed = photos(store(), "Removed", 4);
        PairDeck forgotten = photos(store(), "Forgotten", 5);
        List.of(played, stored, removed).forEach(store()::save);
        String key = store().keep(played);
        store().remove("Played");
        store().saveDraft(new DeckDraft("", drafted));
        for (Path file : files(home)) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }

        store().remove("Removed");

        assertThat(store().kept(key)).isEqualTo(played);
        assertThat(List.of(played, drafted, stored, removed))
                .allSatisfy(
                        deck -> assertThat(store().media(deck.media().get(0))).isNotEmpty());
        assertThatThrownBy(() -> store().media(forgotten.media().get(0))).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> store().kept("../" + key)).hasMessageContaining("not on this computer");
    }

    @Test
    void aKillAtAnyStepOfAnEditLeavesTheDeckWholeAsItWasOrAsItBecame() throws IOException {
        int step = 0;
        for (boolean killed = true; killed; step++) {
            Path folder = released(home.resolve("run" + step));
            PairDeck before = new DeckStore(folder).load(RELEASED);
            PairDeck after = before.withPairs(before.pairs().subList(0, 1));
            try {
                new DeckStore(folder, new KilledAt(step)).replace(RELEASED, after);
                killed = false;
            } catch (IllegalStateException kill) {
                assertThat(kill).hasMessage("killed");
            }
            DeckStore next = new DeckStore(folder);
            assertThat(next.list()).hasSize(1);
            assertThat(next.load(RELEASED)).isIn(before, after);
            assertThat(before.media())
                    .allSatisfy(id -> assertThat(next.media(id)).isNotEmpty());
        }
        assertThat(step).isGreaterThan(4);
    }

    @Test
    void aMistypedLineCostsOnlyItsPairAndIsNotOverwrittenWithoutACopy() throws IOException {
        store().save(deck("Pets", "cat=ねこ", "dog=いぬ", "cow=うし"));
        Path file = files(home).get(0);
        Files.writeString(file, Files.readString(file).replace("ねこ\npair", "ねこ\npiar"));
        List<Text> skipped = new ArrayList<>();
        PairDeck deck = store().load("Pets", skipped::add);
        assertThat(deck.pairs())
                .extracting(pair -> pair.first().text() + pair.second().text())
                .containsExactly("catねこ", "cowうし");
        assertThat(skipped).hasSize(3);
        store().replace("Pets", deck);
        assertThat(Path.of(file + ".damaged")).content(StandardCharsets.UTF_8).contains("いぬ");
    }

    @Test
    void aMissingNewerOrUnwritableDeckIsToldApart() throws IOException {
        assertThatThrownBy(() -> store().load("Trip")).hasMessage("The deck “Trip” is not on this computer.");
        store().save(deck("Trip", "a=b"));
        Path file = files(home).get(0);
        Files.writeString(file, "asobiba-deck 3\nname Trip\nend\n");
        assertThatThrownBy(() -> store().load("Trip")).hasMessageContaining("newer version");
        assertThatThrownBy(() -> store().save(deck("Trip", "a=b"))).hasMessageContaining("newer version");
        assertThatThrownBy(() -> new DeckStore(file).save(deck("Trip", "a=b")))
                .hasMessageContaining("could not be saved");
    }

    @Test
    void aDeckOfFormat1OpensAndNothingIsWritten() throws IOException {
        released(home);
        assertThat(store().list()).containsExactly(new StoredDeck(RELEASED, 2));
        PairDeck deck = store().load(RELEASED);
        assertThat(deck).isEqualTo(store().load(RELEASED));
        assertThat(deck.twoBacks()).isFalse();
        assertThat(deck.pairs())
                .allMatch(Pair::isTwins)
                .extracting(pair -> pair.first().photo().orElseThrow().description())
                .containsExactlyInAnyOrder("うみ", "Hill");
        for (MediaId id : deck.media()) {
            TestPictures.assertQuarters(
                    ImageIO.read(new ByteArrayInputStream(store().media(id))), TestPictures.QUARTERS, 3);
        }
        assertThat(files(home)).hasSize(1);
    }

    @Test
    void damageToAnyByteOfFormat1IsHarmlessOrReported() throws IOException {
        byte[] sound = TestDecks.zip(Map.of(
                "deck.properties",
                TestDecks.bytes("version=1\nname=Trip\ncount=1"),
                "pictures/1",
                TestDecks.bytes("pixels")));
        Path file = Files.write(DeckFolder.named(home, "Trip", ".deck"), sound);
        PairDeck expected = store().load("Trip");
        for (int at = 0; at < sound.length; at++) {
            byte[] bytes = sound.clone();
            bytes[at] ^= 0x55;
            Files.write(file, bytes);
            assertThat(store().list()).isSubsetOf(new StoredDeck("Trip", 1));
            try {
                assertThat(store().load("Trip")).isEqualTo(expected);
            } catch (BadInput reported) {
                assertThat(reported).hasMessage("The deck “Trip” is damaged.");
            }
        }
    }

    private DeckStore store() {
        return new DeckStore(home);
    }

    private static Path released(Path folder) throws IOException {
        Files.write(
                Files.createDirectories(folder).resolve("48e9c5bc-8cce-3947-a7f0-1d3f5610e1d4.deck"),
                TestPictures.fixture("version-1.deck"));
        return folder;
    }

    private static final class KilledAt extends AtomicFiles {
        private int stepsLeft;

        KilledAt(int step) {
            stepsLeft = step;
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            step();
            super.rename(from, to);
        }

        @Override
        public void delete(Path file) throws IOException {
            step();
            super.delete(file);
        }

        @Override
        public void writeDraft(Path draft, Content content) throws IOException {
            step();
            super.writeDraft(draft, content);
        }

        private void step() {
            if (stepsLeft-- <= 0) {
                throw new IllegalStateException("killed");
            }
        }
    }
}
