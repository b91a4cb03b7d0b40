package org.asobiba.concentration.pictures;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A stored deck: a ZIP file with the index {@code deck.properties} and the entries {@code pictures/1}, {@code
 * pictures/2} and so on. The keys {@code version}, {@code name} and {@code count} keep their meaning in every version.
 */
final class DeckFile implements AutoCloseable {
    private static final int VERSION = 1;
    private static final String INDEX = "deck.properties";
    private static final int LARGEST_ENTRY = 4 << 20;

    private final ZipFile zip;
    private final Properties index = new Properties();

    DeckFile(Path file) throws IOException {
        zip = new ZipFile(file.toFile());
        try {
            index.load(new ByteArrayInputStream(entry(INDEX)));
        } catch (IOException | IllegalArgumentException e) {
            zip.close();
            throw new IOException("The index cannot be read", e);
        }
    }

    static void write(String name, List<Picture> pictures, OutputStream out) throws IOException {
        Properties index = new Properties();
        index.setProperty("version", Integer.toString(VERSION));
        index.setProperty("name", name);
        index.setProperty("count", Integer.toString(pictures.size()));
        ZipOutputStream zip = new ZipOutputStream(out);
        for (int number = 1; number <= pictures.size(); number++) {
            Picture picture = pictures.get(number - 1);
            index.setProperty("picture." + number, picture.name());
            zip.putNextEntry(new ZipEntry("pictures/" + number));
            picture.open().transferTo(zip);
        }
        zip.putNextEntry(new ZipEntry(INDEX));
        index.store(zip, "Asobiba picture deck");
        zip.finish();
    }

    DeckStore.Deck deck() throws IOException {
        return new DeckStore.Deck(index.getProperty("name", ""), number("count"));
    }

    boolean isNewer() throws IOException {
        return number("version") > VERSION;
    }

    Picture picture(int number) throws IOException {
        return new Picture(index.getProperty("picture." + number, ""), entry("pictures/" + number));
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
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(LARGEST_ENTRY);
            // ZipFile leaves the checksum to its caller.
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException(name + " is damaged");
            }
            return bytes;
        }
    }
}
