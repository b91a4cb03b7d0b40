package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.asobiba.core.text.BadInput;

/** A ZIP file from someone else. Its directory is checked against the limits before any entry is read. */
final class CheckedArchive implements AutoCloseable {
    private static final long MEGABYTE = 1 << 20;
    private static final Pattern LEAVES = Pattern.compile("^([/\\\\]|[A-Za-z]:)|(^|[/\\\\])\\.\\.([/\\\\]|$)");

    private final Path file;
    private final ZipFile zip;

    private CheckedArchive(Path file) throws IOException {
        this.file = file;
        // Names that are not marked as UTF-8 may be in any encoding. This one accepts them all.
        zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
    }

    static CheckedArchive open(Path file) throws IOException {
        long size = Files.size(file);
        if (size > ImportLimits.ARCHIVE_MEGABYTES * MEGABYTE) {
            throw new BadInput(DeckMessages.of("archive.too-large", file, ImportLimits.ARCHIVE_MEGABYTES));
        }
        CheckedArchive archive = new CheckedArchive(file);
        try {
            archive.check(size);
            return archive;
        } catch (BadInput | IllegalArgumentException e) {
            archive.close();
            throw e;
        }
    }

    /** The folder that holds an entry of this name: none, or the one that a person zipped it in. */
    Optional<String> folderOf(String name) {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(path -> path.equals(name) || path.endsWith("/" + name))
                .min(Comparator.comparingInt(String::length))
                .map(path -> path.substring(0, path.length() - name.length()));
    }

    /** An entry is never read past the size that the directory gave it. */
    byte[] bytes(String name, int maxMegabytes) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw refusal("archive.entry-missing", BadInput.excerpt(name));
        }
        if (entry.getSize() > maxMegabytes * MEGABYTE) {
            throw new BadInput(DeckMessages.of("archive.entry-too-large", file, BadInput.excerpt(name), maxMegabytes));
        }
        return verified(zip, entry, (int) entry.getSize());
    }

    /** ZipFile leaves the checksum to its caller. */
    static byte[] verified(ZipFile zip, ZipEntry entry, int maxBytes) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(maxBytes);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " is damaged");
            }
            return bytes;
        }
    }

    void requireInside(String path) {
        if (LEAVES.matcher(path).find()) {
            throw refusal("archive.path", BadInput.excerpt(path));
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void check(long fileSize) {
        if (zip.size() > ImportLimits.ARCHIVE_ENTRIES) {
            throw new BadInput(DeckMessages.of("archive.too-many", file, zip.size(), ImportLimits.ARCHIVE_ENTRIES));
        }
        long total = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            requireInside(entry.getName());
            requireRatio(entry.getSize(), entry.getCompressedSize());
            if (entry.getSize() < 0 || entry.getSize() > ImportLimits.ARCHIVE_MEGABYTES * MEGABYTE - total) {
                throw refusal("archive.unpacks", ImportLimits.ARCHIVE_MEGABYTES);
            }
            total += entry.getSize();
        }
        requireRatio(total, fileSize);
    }

    private void requireRatio(long unpacked, long packed) {
        if (unpacked > MEGABYTE && unpacked / ImportLimits.ARCHIVE_RATIO > packed) {
            throw refusal("archive.ratio", ImportLimits.ARCHIVE_RATIO);
        }
    }

    private BadInput refusal(String key, Object detail) {
        return new BadInput(DeckMessages.of(key, file, detail));
    }
}
