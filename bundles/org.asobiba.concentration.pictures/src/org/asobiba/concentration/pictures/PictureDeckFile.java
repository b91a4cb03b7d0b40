package org.asobiba.concentration.pictures;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.core.save.NewerVersion;

/**
 * A deck of format 1, which is only read: a ZIP file with the index {@code deck.properties} and the entries {@code
 * pictures/1}, {@code pictures/2} and so on.
 */
final class PictureDeckFile implements AutoCloseable {
    static final String EXTENSION = ".deck";

    private static final int VERSION = 1;
    static final String INDEX = "deck.properties";
    private static final int LARGEST_ENTRY = 4 << 20;

    private final ZipFile zip;
    private final Properties index = new Properties();

    PictureDeckFile(Path file) throws IOException {
        zip = new ZipFile(file.toFile());
        try {
            index.load(new ByteArrayInputStream(entry(INDEX)));
        } catch (IOException | IllegalArgumentException e) {
            zip.close();
            throw new IOException("The index cannot be read", e);
        }
    }

    StoredDeck summary() throws IOException {
        return new StoredDeck(index.getProperty("name", ""), number("count"));
    }

    private boolean isNewer() throws IOException {
        return number("version") > VERSION;
    }

    Picture picture(int number) throws IOException {
        return new Picture(index.getProperty("picture." + number, ""), entry("pictures/" + number));
    }

    /** The deck with each picture as a pair of twins, in the file's order. The sink is handed every picture's bytes. */
    PairDeck deck(Function<byte[], MediaId> sink) throws IOException {
        StoredDeck summary = summary();
        if (isNewer()) {
            throw new NewerVersion(DeckMessages.of("deck.newer", summary.name()));
        }
        List<Pair> pairs = new ArrayList<>();
        for (int number = 1; number <= summary.size(); number++) {
            Picture picture = picture(number);
            MediaId id = sink.apply(picture.bytes());
            CardFace face = CardFace.of(new FacePicture.Photo(id, FacePicture.Framing.CROPPED, picture.name()));
            pairs.add(new Pair(new PairId(id.hash().substring(0, 32) + "-" + number), face, face, ""));
        }
        return new PairDeck(summary.name(), pairs, false);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private int number(String key) throws IOException {
        String digits = index.getProperty(key, "");
        if (!digits.matches("[1-9]\\d{0,4}")) {
            throw new ZipException("The index has no " + key);
        }
        return Integer.parseInt(digits);
    }

    private byte[] entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException(name + " is missing");
        }
        return CheckedArchive.verified(zip, entry, LARGEST_ENTRY);
    }
}
