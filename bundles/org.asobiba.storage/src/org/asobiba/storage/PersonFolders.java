package org.asobiba.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Every person's folder. Each is opened once, on the storage thread, before the person shows in the list. */
final class PersonFolders {
    private final StoreFolder root;
    private final StoreFolder gamesOfFirstPerson;
    private final Map<PersonId, PersonFolder> folders = new ConcurrentHashMap<>();

    PersonFolders(StoreFolder root, StoreFolder gamesOfFirstPerson) {
        this.root = root;
        this.gamesOfFirstPerson = gamesOfFirstPerson;
    }

    /** Opens the folders that are not open yet. A command opens only those that it asks for. */
    void prepare(Roster roster) {
        if (root.isWritten()) {
            List<PersonFolder> opened = new ArrayList<>();
            for (Person person : roster.everybody()) {
                folders.computeIfAbsent(person.id(), id -> {
                    PersonFolder folder = open(id);
                    opened.add(folder);
                    return folder;
                });
            }
            // Only now, since a game that a crash left uncounted may belong to several of them.
            opened.forEach(PersonFolder::recover);
        }
    }

    /** Starts the folder of somebody new, which even a command may write, as no window knows of it yet. */
    void create(PersonId id) {
        folders.putIfAbsent(id, folderOf(id, true));
    }

    /** Of a guest, or of somebody who is no longer known, nothing is read or written. */
    PersonFolder of(PersonId id) {
        return folders.computeIfAbsent(id, key -> root.isWritten() || id.isGuest() ? folderOf(id, false) : open(id));
    }

    List<PersonFolder> all() {
        return List.copyOf(folders.values());
    }

    void passLanguage(PersonId from, PersonId to) {
        Language language = of(from).settings().get(Language.OPTION);
        if (of(to).settings().get(Language.OPTION) != language) {
            of(to).settings().set(Language.OPTION, language);
        }
    }

    private PersonFolder open(PersonId id) {
        PersonFolder folder = folderOf(id, root.isWritten());
        folder.open();
        return folder;
    }

    private PersonFolder folderOf(PersonId id, boolean written) {
        StoreFolder folder =
                root.resolve(PersonFolder.PARENT).resolve(id.text()).written(written);
        StoreFolder games = id.equals(PersonId.FIRST) ? gamesOfFirstPerson : folder.resolve(PersonFolder.GAMES);
        return new PersonFolder(id, folder, games.written(written), this);
    }
}
