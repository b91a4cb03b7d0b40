package org.asobiba.reversi.study.library;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.RecordReader;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Lists the record files in a folder and the folders inside it, without opening them. Hidden ones are passed over. */
final class FolderScan extends SimpleFileVisitor<Path> {
    /** Somebody who adds a whole disk should not wait for minutes. */
    static final int MAX_ENTRIES = 100_000;

    /** A WTHOR file takes its players and tournaments from files with these extensions beside it. */
    private static final Set<String> WTHOR_NAMES = Set.of("jou", "trn");

    private static final Set<String> ARCHIVES = Set.of("zip", "gz", "bz2", "7z");

    private final Path folder;
    private final int maxEntries;
    private final BooleanSupplier cancelled;
    private final Map<Path, BasicFileAttributes> records = new TreeMap<>();
    private final Map<Path, Set<String>> nameStamps = new HashMap<>();
    private final List<Text> problems = new ArrayList<>();
    private final List<Entry> files = new ArrayList<>();
    private int entries;

    private FolderScan(Path folder, int maxEntries, BooleanSupplier cancelled) {
        this.folder = folder;
        this.maxEntries = maxEntries;
        this.cancelled = cancelled;
    }

    /** Scans a stored folder, unless it is not there. */
    static Optional<FolderScan> of(String stored, int maxEntries, BooleanSupplier cancelled) {
        try {
            Path folder = Path.of(stored);
            if (!folder.isAbsolute() || !Files.isDirectory(folder)) {
                return Optional.empty();
            }
            FolderScan scan = new FolderScan(folder, maxEntries, cancelled);
            Files.walkFileTree(folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, scan);
            scan.records.forEach((file, attributes) -> scan.files.add(scan.entry(file, attributes)));
            return Optional.of(scan);
        } catch (IOException | InvalidPathException gone) {
            return Optional.empty();
        }
    }

    /** The record files, by name. */
    List<Entry> files() {
        return files;
    }

    /** What could not be looked into. */
    List<Text> problems() {
        return problems;
    }

    /** Says which file a problem is about. */
    Text about(Path file, Text problem) {
        return LibraryTexts.of("file", file.equals(folder) ? folder : folder.relativize(file), problem);
    }

    @Override
    @NonNullByDefault({})
    public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
        return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : counted();
    }

    @Override
    @NonNullByDefault({})
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String extension = extension(file);
        if (attributes.isRegularFile() && !isHidden(file)) {
            if (RecordReader.EXTENSIONS.contains(extension)) {
                records.put(file, attributes);
            } else if (WTHOR_NAMES.contains(extension)) {
                nameStamps
                        .computeIfAbsent(file.resolveSibling(""), parent -> new TreeSet<>())
                        .add(stamp(attributes));
            } else if (ARCHIVES.contains(extension)) {
                problems.add(about(file, LibraryTexts.of("archive")));
            }
        }
        return counted();
    }

    @Override
    @NonNullByDefault({})
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        // A link back to a folder above leads to nothing new.
        if (!(failure instanceof FileSystemLoopException) && !isHidden(file)) {
            problems.add(about(file, LibraryTexts.of("unreadable")));
        }
        return counted();
    }

    @Override
    @NonNullByDefault({})
    public FileVisitResult postVisitDirectory(Path inner, IOException failure) {
        return failure == null ? FileVisitResult.CONTINUE : visitFileFailed(inner, failure);
    }

    private FileVisitResult counted() {
        if (++entries > maxEntries) {
            problems.add(LibraryTexts.of("too-many-files", maxEntries));
        }
        return entries > maxEntries || cancelled.getAsBoolean() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    private Entry entry(Path file, BasicFileAttributes attributes) {
        // Making a file readable does not change its time.
        String stamp = stamp(attributes) + Files.isReadable(file);
        Set<String> names = nameStamps.getOrDefault(file.resolveSibling(""), Set.of());
        boolean wthor = "wtb".equals(extension(file));
        return new Entry(
                file,
                Objects.requireNonNullElse(attributes.fileKey(), file),
                attributes.size(),
                wthor ? stamp + names : stamp,
                wthor && names.isEmpty());
    }

    private boolean isHidden(Path file) {
        return !file.equals(folder) && String.valueOf(file.getFileName()).startsWith(".");
    }

    private static String stamp(BasicFileAttributes attributes) {
        return attributes.size() + " " + attributes.lastModifiedTime();
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /**
     * A record file.
     *
     * @param identity equal for two paths to one file
     * @param stamp changes when the file does, or a file that it takes names from
     * @param lacksNames whether it is a WTHOR file with no list of players beside it
     */
    record Entry(Path path, Object identity, long bytes, String stamp, boolean lacksNames) {}
}
