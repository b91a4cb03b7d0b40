package org.asobiba.concentration.pictures;

import static org.asobiba.concentration.pictures.TestDecks.bytes;
import static org.asobiba.concentration.pictures.TestDecks.wav;
import static org.asobiba.concentration.pictures.TestDecks.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeckFilesTest {
    private static final String TEXT = "asobiba-deck 2\nname Pets\npair a\nfirst cat\nsecond ねこ\nend\n";
    private static final String CARDS = """
            {"cards": [
              {"image": {"path": "images/a.png"}, "imageAlt": "Tom &amp; Jerry&#039;s", "description": "1 &lt; 2",
               "audio": [{"path": "audios/a.mp3"}, {"path": "audios/a.wav"}],
               "match": {"path": "images/b.png#tmp"}, "matchAlt": "B"},
              {"image": {"path": "images/b.png"}, "audio": [{"path": "audios/a.mp3"}]},
              {"image": {"path": "images/gone.png"}},
              {"path": "images/a.png"},
              {}]}""";

    @TempDir
    Path home;

    @Test
    void aDeckFileOfFormat2OpensWholeAndIsWrittenTheSameAgain() throws IOException {
        PairDeck deck = read(TestPictures.fixture("version-2.asobiba-deck")).deck();
        assertThat(deck.name()).isEqualTo("しぜん");
        assertThat(deck.twoBacks()).isTrue();
        assertThat(deck.pairs())
                .containsExactly(
                        new Pair(
                                new PairId("one"),
                                new CardFace(
                                        "海",
                                        "うみ",
                                        Optional.of(new FacePicture.Photo(
                                                deck.media().get(0), FacePicture.Framing.WHOLE, "The sea")),
                                        Optional.empty()),
                                CardFace.of("sea")
                                        .withSound(Optional.of(deck.media().get(1))),
                                "It is salty."),
                        new Pair(
                                new PairId("two"),
                                CardFace.of(new FacePicture.Drawing("dots/7")),
                                CardFace.of("7"),
                                ""));

        Path exported = home.resolve(DeckFiles.fileName(deck.name()));
        DeckFiles.export(deck, store(), exported);
        DeckStore elsewhere = new DeckStore(home.resolve("elsewhere"));
        assertThat(DeckFiles.read(exported, elsewhere, () -> false).deck()).isEqualTo(deck);
        assertThat(deck.media())
                .allSatisfy(id -> assertThat(elsewhere.media(id)).isEqualTo(store().media(id)));
    }

    @Test
    void aPictureDeckOfFormat1IsImported() throws IOException {
        PairDeck deck = read(TestPictures.fixture("version-1.deck")).deck();
        assertThat(deck.name()).isEqualTo("なつやすみ");
        assertThat(deck.pairs())
                .hasSize(2)
                .allSatisfy(pair -> assertThat(
                                store().media(pair.first().photo().orElseThrow().id()))
                        .isNotEmpty());
    }

    @ParameterizedTest
    @CsvSource({"どうぶつ 1,どうぶつ 1", "../a:b?,_._a_b_", "con,_con"})
    void aFileNameIsReadableAndSafe(String name, String stem) {
        assertThat(DeckFiles.fileName(name)).isEqualTo(stem + ".asobiba-deck");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF", "UTF-16BE,\uFEFF", "windows-31j,''"})
    void aListReadsAsExcelSavesIt(String charset, String mark) throws IOException {
        PairDeck deck = read((mark + "英語,日本語\r\ncat,ねこ\r\ntable,表\r\nfirst,①ばん\r\n").getBytes(Charset.forName(charset)))
                .deck();
        assertThat(deck.name()).isEqualTo("My words");
        assertThat(deck.pairs()).extracting(pair -> pair.second().text()).containsExactly("ねこ", "表", "①ばん");
    }

    @Test
    void anH5pGameGivesItsPicturesSoundsAndNotesAndNamesWhatIsLost() throws IOException {
        DeckImport found = read(h5p("H5P.MemoryGame", CARDS));
        assertThat(found.deck().name()).isEqualTo("Cats & dogs");
        assertThat(found.deck().pairs()).extracting(Pair::isTwins).containsExactly(false, true, true);
        Pair pair = found.deck().pairs().get(0);
        assertThat(pair.note()).isEqualTo("1 < 2");
        assertThat(pair.first().photo().orElseThrow().description()).isEqualTo("Tom & Jerry's");
        assertThat(store().media(pair.first().sound().orElseThrow())).isEqualTo(wav());
        assertThat(pair.second().sound()).isEmpty();
        assertThat(found.passedOver())
                .map(line -> line.in(Locale.ENGLISH))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("Card 2 is kept without its sound. The sound is not a WAV file."),
                        line -> assertThat(line)
                                .startsWith("Card 3 was passed over. “content/images/gone.png” is missing"),
                        line -> assertThat(line)
                                .isEqualTo("Card 5 was passed over. It has neither a picture nor words."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "media/../../x", "/x", "..\\x", "C:x"})
    void aPathThatLeavesTheFileIsRefused(String path) throws IOException {
        assertRefused(zip(Map.of("deck.txt", bytes(TEXT), path, bytes("x"))), "leads out of it");
        assertRefused(
                h5p("H5P.MemoryGame", CARDS.replace("images/gone.png", path.replace("\\", "\\\\"))), "leads out of it");
    }

    @Test
    void aFilePastALimitIsRefusedWithTheLimit() throws IOException {
        assertRefused(zip(Map.of("deck.txt", bytes(TEXT), "zeros", new byte[2 << 20])), "more than 100 times");
        assertRefused(
                zip(IntStream.rangeClosed(0, 5000)
                        .boxed()
                        .collect(Collectors.toMap(String::valueOf, number -> new byte[0]))),
                "5,001 entries");
        assertRefused(bytes(numbered(2001, "%d,x\n", "")), "2,001 pairs");
        assertRefused(bytes("a,b\n".repeat(20_001)), "more than 20,000 rows");
        assertRefused(
                h5p("H5P.MemoryGame", "{\"cards\":[" + numbered(301, "{\"path\":\"%d\"}", ",") + "]}"), "301 pictures");
        assertThat(read(bytes(numbered(2000, "%d,x\n", ""))).deck().pairs()).hasSize(2000);

        Path large = Files.write(home.resolve("large"), zip(Map.of("deck.txt", bytes(TEXT))));
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength((300 << 20) + 1);
        }
        assertThatThrownBy(() -> DeckFiles.read(large, store(), () -> false)).hasMessageContaining("limit of 300 MB");
    }

    @Test
    void anotherKindOfFileIsNamedAndNeverMisread() throws IOException {
        assertRefused(h5p("H5P.Blanks", "{}"), "“H5P.Blanks”, not a memory game");
        assertRefused(zip(Map.of("xl/workbook.xml", bytes("x"))), "is a spreadsheet");
        assertRefused(zip(Map.of("collection.anki2", bytes("x"))), "Anki package");
        assertRefused(bytes("{\"a\": 1, \"b\": 2}"), "is not a deck");
        assertRefused(bytes("asobiba-save 1\nname a,b\nend"), "is not a deck");
        assertRefused(zip(Map.of("deck.txt", bytes(TEXT.replace("deck 2", "deck 3")))), "newer");
        String photo = MediaStore.idOf(wav()).hash();
        assertRefused(
                zip(Map.of(
                        "deck.txt",
                        bytes(TEXT.replace("first cat", "first-picture whole " + photo)),
                        "media/" + photo,
                        wav())),
                "damaged");
    }

    @Test
    void aSoundIsAShortWavFile() {
        assertThat(List.of(
                        wav(1, 2, 44_100, 24, 9),
                        wav(3, 1, 48_000, 32, 9),
                        wav(7, 1, 8000, 8, 9),
                        wav(1, 1, 8000, 8, 15 * 8000)))
                .allSatisfy(sound -> assertThat(WavFile.checked(sound)).isSameAs(sound));
        assertThatThrownBy(() -> WavFile.checked(wav(1, 1, 8000, 8, 15 * 8000 + 1)))
                .hasMessageContaining("16 seconds");
        assertThatThrownBy(() -> WavFile.checked(wav(1, 1, 8000, 16, 0))).hasMessageContaining("no sound");
        assertThatThrownBy(() -> WavFile.checked(wav(0x55, 1, 8000, 16, 9))).hasMessageContaining("16-bit PCM");
        assertThatThrownBy(() -> WavFile.checked(wav(1, 6, 8000, 16, 9))).hasMessageContaining("two channels");
    }

    @ParameterizedTest
    @CsvSource({"03_polar_bear,polar bear", "1. cat,cat", "3 cats,3 cats", "007,007", "山[やま],山"})
    void aFileNameBecomesTheOtherSide(String name, String words) {
        FacePicture.Photo photo = new FacePicture.Photo(MediaStore.idOf(wav()), FacePicture.Framing.WHOLE, name);
        assertThat(PhotoPairs.NAMED.pair(photo).second().text()).isEqualTo(words);
    }

    @Test
    void photosThatADeckHasAreNotAddedAgain() throws IOException {
        Path folder = Files.createDirectory(home.resolve("photos"));
        Files.write(folder.resolve("a.png"), TestPictures.numbered(1));
        List<MediaId> present =
                DeckFiles.read(folder, store(), () -> false).deck().photos();
        Files.write(folder.resolve("b.png"), TestPictures.numbered(2));
        List<ImportResult> results = new ArrayList<>();
        Importer.run(List.of(folder), present, (result, done, total) -> results.add(result), () -> false);
        assertThat(TestPictures.told(results)).containsExactly("a.png: It is in the deck already.", "b");
    }

    @Test
    void damageIsHarmlessOrReported() throws IOException {
        Random random = new Random(1);
        byte[] exported = TestPictures.fixture("version-2.asobiba-deck");
        PairDeck whole = read(exported).deck();
        int refused = 0;
        for (int round = 0; round < Integer.getInteger("asobiba.fuzz", 150); round++) {
            Optional<PairDeck> fromArchive = readOrRefused(TestDecks.mutated(exported, random));
            fromArchive
                    .filter(deck -> !deck.pairs().isEmpty())
                    .ifPresent(deck -> assertThat(deck).isEqualTo(whole));
            refused += fromArchive.isEmpty() ? 1 : 0;
            readOrRefused(zip(Map.of("deck.txt", TestDecks.mutated(bytes(DeckText.write(whole)), random))));
            readOrRefused(h5p(
                    "H5P.MemoryGame",
                    new String(TestDecks.mutated(bytes(CARDS.replace(".png", "")), random), StandardCharsets.UTF_8)));
            try {
                assertThat(WavFile.checked(TestDecks.mutated(wav(), random))).startsWith(bytes("RIFF"));
            } catch (BadInput reported) {
                assertThat(reported.getMessage()).containsAnyOf("WAV", "seconds");
            }
        }
        assertThat(refused).isPositive();
    }

    private Optional<PairDeck> readOrRefused(byte[] bytes) throws IOException {
        try {
            return Optional.of(read(bytes).deck());
        } catch (BadInput reported) {
            assertThat(reported.reason().in(Locale.JAPANESE)).isNotBlank();
            return Optional.empty();
        }
    }

    private static String numbered(int count, String format, String between) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(between));
    }

    private static byte[] h5p(String library, String content) throws IOException {
        return zip(Map.of(
                "h5p.json", bytes("{\"title\":\"Cats &amp; dogs\",\"mainLibrary\":\"" + library + "\"}"),
                "content/content.json", bytes(content),
                "content/images/a.png", TestPictures.numbered(1),
                "content/images/b.png", TestPictures.numbered(2),
                "content/audios/a.mp3", bytes("ID3"),
                "content/audios/a.wav", wav()));
    }

    @ParameterizedTest
    @CsvSource({"windows-31j, SHIFT_JIS, cat, ねこ, dog, いぬ", "UTF-8, UTF_8, 6÷2, 3, 8÷2, 4"})
    void aListTooShortToGuessSaysSoAndReadsInTheEncodingThatIsNamed(
            String charset, ListEncoding encoding, String first, String second, String third, String fourth)
            throws IOException {
        String rows = first + "," + second + "\r\n" + third + "," + fourth + "\r\n";
        Path file = Files.write(home.resolve("short.csv"), rows.getBytes(charset));
        assertThat(DeckFiles.read(file, store(), () -> false)
                        .understood()
                        .get(0)
                        .in(Locale.ENGLISH))
                .contains("encoding was guessed");
        assertThat(DeckFiles.read(file, store(), encoding, () -> false)
                        .list()
                        .orElseThrow()
                        .source())
                .isEqualTo(rows);
    }

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> read(bytes)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
        assertThat(home.resolve("decks")).doesNotExist();
    }

    private DeckImport read(byte[] bytes) throws IOException {
        return DeckFiles.read(Files.write(home.resolve("My words.dat"), bytes), store(), () -> false);
    }

    private DeckStore store() {
        return new DeckStore(home.resolve("decks"));
    }
}
