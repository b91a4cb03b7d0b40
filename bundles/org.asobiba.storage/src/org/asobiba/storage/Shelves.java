package org.asobiba.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder of every game that was ever played, whether or not its plug-in is here. */
final class Shelves {
    private static final Pattern GAME_ID = Pattern.compile("[a-z0-9-]{1,40}");

    private final Map<String, Shelf> shelves = new ConcurrentHashMap<>();
    private final Path folder;
    private final Disk disk;
    private final Audience audience;

    /** Reads them all. On the disk's thread. */
    Shelves(Disk disk, Audience audience) {
        this.disk = disk;
        this.audience = audience;
        folder = disk.folder().resolve("games");
        namesIn(folder, GAME_ID).forEach(gameId -> of(gameId).load());
    }

    /** The names of one form in a folder, in order. One that cannot be listed has none. */
    static List<String> namesIn(Path folder, Pattern form) {
        String[] names = folder.toFile().list();
        return names == null
                ? List.of()
                : Stream.of(names).filter(form.asMatchPredicate()).sorted().toList();
    }

    Shelf of(String gameId) {
        if (!GAME_ID.matcher(gameId).matches()) {
            throw new IllegalArgumentException("bad game id: " + gameId);
        }
        return shelves.computeIfAbsent(gameId, id -> new Shelf(id, folder.resolve(id), disk, audience));
    }

    Stream<Shelf> all() {
        return shelves.values().stream();
    }
}
