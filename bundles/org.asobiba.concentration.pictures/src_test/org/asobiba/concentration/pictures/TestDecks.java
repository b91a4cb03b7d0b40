package org.asobiba.concentration.pictures;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;

/** Small decks, sounds and archives. */
final class TestDecks {
    private TestDecks() {}

    /** A deck of pairs written as "cat=ねこ". */
    static PairDeck deck(String name, String... pairs) {
        return PairDeck.of(
                name,
                Stream.of(pairs)
                        .map(pair -> pair.split("=", -1))
                        .map(words -> Pair.of(CardFace.of(words[0]), CardFace.of(words[1])))
                        .toList());
    }

    static PairDeck photos(DeckStore store, String name, int number) throws IOException {
        return PairDeck.of(
                name,
                List.of(PhotoPairs.NAMED.pair(store.addPhoto(
                        new Picture("p" + number, TestPictures.numbered(number)), FacePicture.Framing.WHOLE))));
    }

    static byte[] wav(int encoding, int channels, int rate, int bits, int frames) {
        int frame = channels * bits / 8;
        return ByteBuffer.allocate(44 + frames * frame)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(bytes("RIFF"))
                .putInt(36 + frames * frame)
                .put(bytes("WAVEfmt "))
                .putInt(16)
                .putShort((short) encoding)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * frame)
                .putShort((short) frame)
                .putShort((short) bits)
                .put(bytes("data"))
                .putInt(frames * frame)
                .array();
    }

    static byte[] wav() {
        return wav(1, 1, 8000, 16, 20);
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** A few bytes changed or copied from elsewhere, and now and then cut short. */
    static byte[] mutated(byte[] sound, Random random) {
        byte[] bytes = Arrays.copyOf(sound, random.nextInt(8) == 0 ? 1 + random.nextInt(sound.length) : sound.length);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? sound[random.nextInt(sound.length)] : (byte) random.nextInt(256);
        }
        return bytes;
    }

    /** The files in and below a folder, but for the store's lock. */
    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("lock"))
                    .toList();
        }
    }
}
