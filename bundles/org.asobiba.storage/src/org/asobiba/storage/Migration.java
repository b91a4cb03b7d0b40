package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        if (!Files.isDirectory(old.path())) {
            return target;
        }
        // A link is used where it is: it may be relative, and would lead nowhere from another folder.
        if (root.isWritten() && !Files.isSymbolicLink(old.path())) {
            try {
                move(old, target.path());
            } catch (IOException e) {
                // Play goes on, and the next start tries again.
            }
        }
        return Files.exists(target.path()) ? target : old;
    }

    /** Moves the language and the games' options out of the shared settings. */
    static void moveSettings(Settings shared, Settings firstPerson) {
        shared.moveTo(firstPerson, PERSONAL_KEY.asMatchPredicate());
    }

    private static void move(StoreFolder old, Path target) throws IOException {
        if (!Files.exists(target)) {
            Files.createDirectories(target.getParent());
            old.files().rename(old.path(), target);
            return;
        }
        for (String gameId : old.names(PersonFolder.GAME_ID)) {
            Path game = target.resolve(gameId);
            old.files().rename(old.path().resolve(gameId), Files.exists(game) ? LateFolders.freePlaceIn(game) : game);
        }
        old.files().delete(old.path());
    }
}
