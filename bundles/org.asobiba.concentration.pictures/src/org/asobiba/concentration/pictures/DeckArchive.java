package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.decode.Decoder;
import org.asobiba.core.platform.TextFiles;

/** An exported deck: a ZIP file with {@code deck.txt}, and each photo and sound as {@code media/HASH}. */
final class DeckArchive {
    static final String INDEX = "deck.txt";

    private static final String MEDIA = "media/";

    private DeckArchive() {}

    static void write(PairDeck deck, DeckStore store, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        // Photos do not shrink, and a quiet sound would shrink so far that the import refused it.
        zip.setLevel(Deflater.NO_COMPRESSION);
        zip.putNextEntry(new ZipEntry(INDEX));
        zip.write(DeckText.write(deck).getBytes(StandardCharsets.UTF_8));
        for (MediaId id : deck.media()) {
            zip.putNextEntry(new ZipEntry(MEDIA + id.hash()));
            zip.write(store.media(id));
        }
        zip.finish();
    }

    /** Checks everything, and only then puts the media in the store. */
    static PairDeck read(CheckedArchive archive, String folder, DeckStore store) throws IOException {
        PairDeck deck = DeckText.readWhole(TextFiles.decode(archive.bytes(folder + INDEX, DeckText.MEGABYTES)));
        DeckCheck.requirePairs(deck);
        long size = 0;
        for (MediaId id : deck.photos()) {
            byte[] bytes = media(archive, folder, id);
            if (!Decoder.isCopy(bytes)) {
                throw new ZipException("Not a scaled copy: " + id);
            }
            size += bytes.length;
        }
        for (MediaId id : deck.pairs().stream()
                .flatMap(Pair::faces)
                .flatMap(face -> face.sound().stream())
                .distinct()
                .toList()) {
            size += WavFile.checked(media(archive, folder, id)).length;
        }
        DeckCheck.requireMediaSize(size);
        for (MediaId id : deck.media()) {
            store.addMedia(media(archive, folder, id));
        }
        return deck;
    }

    private static byte[] media(CheckedArchive archive, String folder, MediaId id) throws IOException {
        byte[] bytes = archive.bytes(folder + MEDIA + id.hash(), ImportLimits.SOUND_MEGABYTES);
        if (!MediaStore.idOf(bytes).equals(id)) {
            throw new ZipException("Not the content of " + id);
        }
        return bytes;
    }
}
