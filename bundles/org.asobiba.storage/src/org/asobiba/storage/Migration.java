package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

/**
 * Gives what was stored before there were people to the first person. Every start looks for it again, and each step is
 * a rename or a whole file, so a kill or a read-only folder only puts the rest off.
 */
final class Migration {
    private static final Pattern PERSONAL_KEY = Pattern.compile("language|[a-z0-9-]+\\.(level|option\\..+)");

    private Migration() {}

    /** Moves {@code games/} into the first person's folder, and gives the place where their games now are. */
    static StoreFolder moveGames(StoreFolder root) {
        StoreFolder old = root.resolve(PersonFolder.GAMES);
        StoreFolder target =
                root.resolve(PersonFolder.PARENT).resolve(PersonId.FIRST.text()).resolve(PersonFolder.GAMES);
        if (!Files.isDirectory(old.path()) || Files.exists(target.path())) {
            return target;
        }
        // A link may be relative, and would lead nowhere from another folder.
        if (!root.isWritten() || Files.isSymbolicLink(old.path())) {
            return old;
        }
        try {
            Files.createDirectories(target.path().getParent());
            root.files().rename(old.path(), target.path());
            return target;
        } catch (IOException e) {
            return old;
        }
    }

    /** Moves the language and the games' options out of the shared settings. */
    static void moveSettings(Settings shared, Settings firstPerson) {
        shared.moveTo(firstPerson, PERSONAL_KEY.asMatchPredicate());
    }
}
