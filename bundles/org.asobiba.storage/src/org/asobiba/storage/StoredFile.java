package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * One file of the data folder, with its last good copy ({@code .bak}) beside it. It is used on the storage thread alone.
 *
 * @param <T> what it holds
 */
final class StoredFile<T> {
    private static final Messages MESSAGES = Messages.beside(StoredFile.class);
    private static final int MAX_LINES_REPORTED = 3;

    private final Path path;
    private final Path backup;
    private final FileFormat<T> format;
    private final StoreFolder folder;
    private final AtomicFiles files;
    private final List<Path> damaged = new ArrayList<>();
    private boolean leftAlone;
    private Optional<T> onDisk = Optional.empty();
    /** The text of a file in which lines were skipped. It is kept as a copy before the file is written without them. */
    private Optional<String> withBadLines = Optional.empty();

    StoredFile(Path path, FileFormat<T> format, StoreFolder folder) {
        this.path = path;
        this.format = format;
        this.folder = folder;
        backup = path.resolveSibling(path.getFileName() + ".bak");
        files = folder.files();
    }

    /** What the file holds, or else its last good copy. */
    Optional<T> load() {
        // The file is tried twice for a command: it is missing for an instant while the window replaces it.
        onDisk = read(path).or(() -> read(backup)).or(() -> read(path));
        return onDisk;
    }

    /** What the file itself holds if every line is sound. This reports nothing and changes nothing. */
    Optional<T> readIfSound() {
        return format.readIfSound(path);
    }

    /** The text of the file itself, if it has any. This reports nothing and changes nothing. */
    Optional<String> text() {
        try {
            return Optional.of(format.textOf(path));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    boolean exists() {
        return Files.exists(path);
    }

    boolean existsOrHasBackup() {
        return exists() || Files.exists(backup);
    }

    /** The size of the file, which is 0 if there is none. */
    long size() {
        return path.toFile().length();
    }

    Instant modified() {
        return Instant.ofEpochMilli((exists() ? path : backup).toFile().lastModified());
    }

    /** Whether it is from a newer version or may not be read, so that nothing is stored in it. */
    boolean isLeftAlone() {
        return leftAlone;
    }

    /** What the file held before it was last written. */
    Optional<T> previous() {
        return format.readIfSound(backup);
    }

    /** Makes the file hold a value, or not exist. */
    void store(Optional<T> value) throws IOException {
        if (leftAlone || value.equals(onDisk)) {
            return;
        }
        setDamagedAside();
        if (value.isPresent()) {
            write(format.write(value.get()));
        } else {
            // The copy goes first, or a crash would bring it back.
            files.delete(backup);
            files.delete(path);
        }
        onDisk = value;
    }

    /** Gives the file up under another name. */
    void moveTo(Path target) throws IOException {
        if (!leftAlone) {
            Files.createDirectories(target.getParent());
            if (Files.exists(path)) {
                files.delete(backup);
            }
            files.rename(Files.exists(path) ? path : backup, target);
            onDisk = Optional.empty();
        }
    }

    /** Sets aside the copy that holds a value which has turned out to be of no use, and gives the copy before it. */
    Optional<T> reject(Predicate<T> useless, Text reason) {
        if (onDisk.filter(useless).isEmpty()) {
            return Optional.empty();
        }
        setAside(exists() && !damaged.contains(path) ? path : backup, reason);
        return load();
    }

    private void write(String text) throws IOException {
        Path draft = path.resolveSibling(path.getFileName() + AtomicFiles.DRAFT);
        Files.createDirectories(path.getParent());
        if (withBadLines.isPresent()) {
            files.replace(freeNameBeside(path), AtomicFiles.Content.of(withBadLines.get()));
            withBadLines = Optional.empty();
        }
        files.writeDraft(draft, AtomicFiles.Content.of(text));
        if (Files.exists(path)) {
            files.rename(path, backup);
        }
        files.rename(draft, path);
    }

    private Optional<T> read(Path file) {
        if (leftAlone || damaged.contains(file) || !Files.exists(file)) {
            return Optional.empty();
        }
        try {
            String text = format.textOf(file);
            List<Text> skipped = new ArrayList<>();
            T value = format.reader().apply(text, skipped::add);
            if (!skipped.isEmpty() && !withBadLines.equals(Optional.of(text))) {
                withBadLines = Optional.of(text);
                Text some = Text.join(" ", skipped.subList(0, Math.min(skipped.size(), MAX_LINES_REPORTED)));
                folder.listeners().notice(MESSAGES.text("lines-skipped", file, skipped.size(), some));
            }
            return Optional.of(value);
        } catch (BadInput e) {
            if (e instanceof NewerVersion || Files.exists(file) && !Files.isReadable(file)) {
                leftAlone = true;
                folder.listeners().notice(MESSAGES.text("left-alone", file, e.reason()));
            } else if (Files.exists(file)) {
                setAside(file, e.reason());
            }
            return Optional.empty();
        }
    }

    private void setAside(Path file, Text reason) {
        Path aside = freeNameBeside(file);
        damaged.add(file);
        Text notice = MESSAGES.text("damaged", file, reason);
        if (folder.isWritten()) {
            try {
                setDamagedAside();
                notice = MESSAGES.text("set-aside", file, aside.getFileName(), reason);
            } catch (IOException e) {
                // It stays on the list, and is renamed before the next write.
            }
        }
        folder.listeners().notice(notice);
    }

    private void setDamagedAside() throws IOException {
        for (Path file : List.copyOf(damaged)) {
            if (Files.exists(file)) {
                files.rename(file, freeNameBeside(file));
            }
            damaged.remove(file);
        }
    }

    private static Path freeNameBeside(Path file) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
    }
}
