package org.asobiba.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * {@code people.txt} and the photos that it names. A command may change it while the window is open, so each writer
 * takes {@code people.lock} and applies its change to what the file holds then. It is used on the storage thread alone.
 */
final class RosterFile {
    private static final Messages MESSAGES = Messages.beside(RosterFile.class);
    private static final String NAME = "people.txt";
    private static final String PHOTO = "photo.png";

    private final StoreFolder root;
    private final StoreFolder people;
    private final StoredFile<Roster> file;
    private Roster latest = Roster.INITIAL;

    RosterFile(StoreFolder root) {
        this.root = root;
        people = root.resolve(PersonFolder.PARENT);
        file = root.file(NAME, RosterFormat.with(this::readPhoto));
    }

    /** What is stored now. */
    Roster load() {
        // Listed first: somebody whom a command adds just now is in the file by the time that they have a folder.
        List<String> folders = people.names(PersonId.STORED);
        latest = file.load().orElse(latest);
        folders.stream().map(PersonId::new).forEach(this::adopt);
        return latest;
    }

    /** Changes what is stored, and gives the outcome. */
    Roster change(UnaryOperator<Roster> change) throws IOException {
        Files.createDirectories(root.path());
        // The system's lock keeps out other processes only, so two stores of one process take turns here.
        synchronized (RosterFile.class) {
            try (FileChannel lock = FileChannel.open(
                    root.path().resolve("people.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                take(lock);
                Roster before = load();
                Roster after = withoutExpired(change.apply(before));
                store(before, after);
                latest = after;
                return after;
            }
        }
    }

    boolean isLeftAlone() {
        return file.isLeftAlone();
    }

    /** The people who were removed too long ago to be brought back. */
    List<PersonId> expired(Roster roster) {
        Instant limit = root.now().minus(People.TIME_TO_RESTORE);
        return roster.removed().keySet().stream()
                .filter(id -> roster.removed().get(id).isBefore(limit))
                .toList();
    }

    private void store(Roster before, Roster after) throws IOException {
        // The list goes first. A kill after it costs a new photo, whereas a folder without a line would be adopted.
        file.store(Optional.of(after));
        for (Person person : after.everybody()) {
            if (before.find(person.id()).map(Person::face).equals(Optional.of(person.face()))) {
                continue;
            }
            Path photo = folderOf(person.id()).resolve(PHOTO);
            if (person.face() instanceof PersonFace.Photo given) {
                Files.createDirectories(photo.getParent());
                root.files().replace(photo, out -> out.write(given.png()));
            } else {
                root.files().delete(photo);
            }
        }
    }

    /** A folder goes before its line, so that a kill in between leaves nobody to adopt. */
    private Roster withoutExpired(Roster roster) throws IOException {
        Roster rest = roster;
        for (PersonId id : expired(roster)) {
            if (Files.exists(folderOf(id))) {
                try (Stream<Path> paths = Files.walk(folderOf(id))) {
                    for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                        root.files().delete(path);
                    }
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            }
            rest = rest.forgetting(id);
        }
        return rest;
    }

    /** Gives a folder whose line was damaged or lost a person again, so that its games can be reached. */
    private void adopt(PersonId id) {
        if (latest.find(id).isEmpty() && latest.present().size() < People.MAX_PEOPLE) {
            String name = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> MESSAGES.text("people.unnamed", number).get())
                    .filter(each -> latest.named(each).isEmpty())
                    .findFirst()
                    .orElseThrow();
            latest = latest.adding(new Person(id, name, readPhoto(id), latest.freeColour(), false));
        }
    }

    private PersonFace readPhoto(PersonId id) {
        try {
            return new PersonFace.Photo(TextFiles.bytes(folderOf(id).resolve(PHOTO), 1));
        } catch (BadInput e) {
            return PersonFace.UNCHOSEN;
        }
    }

    private Path folderOf(PersonId id) {
        return people.path().resolve(id.text());
    }

    private static void take(FileChannel lock) {
        try {
            lock.lock();
        } catch (IOException e) {
            // Some network file systems have no locks, which must not keep people from being added.
        }
    }
}
