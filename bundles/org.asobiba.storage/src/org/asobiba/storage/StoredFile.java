package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * One file of the data folder, with its last good copy beside it. It is used on the disk's thread alone.
 *
 * @param <T> what it holds
 */
final class StoredFile<T> {
    private static final Messages MESSAGES = Messages.beside(StoredFile.class);

    private final Path path;
    private final Path backup;
    private final Format<T> format;
    private final AtomicFiles files;
    private final Audience audience;
    private final List<Path> damaged = new ArrayList<>();
    private boolean leftAlone;
    private Optional<T> onDisk = Optional.empty();

    StoredFile(Path path, Format<T> format, Disk disk, Audience audience) {
        this.path = path;
        this.format = format;
        this.audience = audience;
        backup = backupOf(path);
        files = disk.files();
    }

    /** What a file or else its last good copy holds, for a process that must change nothing. */
    static <T> Optional<T> peek(Path path, Format<T> format) {
        // The file is missing for an instant while the window replaces it, and so is its copy for another.
        return Stream.of(path, backupOf(path), path)
                .flatMap(file -> format.readIfSound(file).stream())
                .findFirst();
    }

    /** What the file holds, or else its last good copy. */
    Optional<T> load() {
        onDisk = read(path);
        if (onDisk.isEmpty() && !leftAlone) {
            onDisk = read(backup);
        }
        return onDisk;
    }

    boolean exists() {
        return Files.exists(path);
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

    /** Sets aside a file that could be read but has turned out to be of no use, and its copy with it. */
    void reject(Text reason) {
        if (!leftAlone) {
            damaged.add(backup);
            reject(path, reason);
        }
    }

    private void write(String text) throws IOException {
        Path draft = path.resolveSibling(path.getFileName() + ".tmp");
        Files.createDirectories(path.getParent());
        files.writeDraft(draft, text);
        if (Files.exists(path)) {
            files.rename(path, backup);
        }
        files.rename(draft, path);
    }

    private Optional<T> read(Path file) {
        try {
            return Files.exists(file) ? Optional.of(format.read(file)) : Optional.empty();
        } catch (BadInput e) {
            if (e instanceof NewerVersion || !Files.isReadable(file)) {
                leftAlone = true;
                audience.notice(MESSAGES.text("left-alone", file, e.reason()));
            } else {
                reject(file, e.reason());
            }
            return Optional.empty();
        }
    }

    private void reject(Path file, Text reason) {
        Path aside = freeNameBeside(file);
        damaged.add(file);
        try {
            setDamagedAside();
            audience.notice(MESSAGES.text("set-aside", file, aside.getFileName(), reason));
        } catch (IOException e) {
            audience.notice(MESSAGES.text("damaged", file, reason));
        }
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

    private static Path backupOf(Path path) {
        return path.resolveSibling(path.getFileName() + ".bak");
    }
}
