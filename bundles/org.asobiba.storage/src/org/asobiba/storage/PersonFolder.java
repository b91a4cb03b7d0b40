package org.asobiba.storage;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** One person's settings, and their folder of every game that they ever played, whether or not its plug-in is here. */
final class PersonFolder {
    static final String PARENT = "people";
    static final String GAMES = "games";
    static final Pattern GAME_ID = Pattern.compile("[a-z0-9-]{1,40}");

    private final PersonId id;
    private final StoreFolder gamesFolder;
    private final PersonFolders everybody;
    private final Settings settings;
    private final Map<String, GameFolder> games = new ConcurrentHashMap<>();

    PersonFolder(PersonId id, StoreFolder folder, StoreFolder gamesFolder, PersonFolders everybody) {
        this.id = id;
        this.gamesFolder = gamesFolder;
        this.everybody = everybody;
        settings = new Settings(folder);
    }

    /** Reads the settings and the summaries, but no saves or results. On the storage thread. */
    void open() {
        settings.load();
        gamesFolder.names(GAME_ID).forEach(gameId -> game(gameId).open());
    }

    /** Completes what a crash cut short. On the storage thread. */
    void recover() {
        games.values().forEach(GameFolder::recover);
    }

    PersonId id() {
        return id;
    }

    Settings settings() {
        return settings;
    }

    GameFolder game(String gameId) {
        return games.computeIfAbsent(gameId, key -> {
            if (!GAME_ID.matcher(gameId).matches()) {
                throw new IllegalArgumentException("bad game id: " + gameId);
            }
            return new GameFolder(id, gameId, gamesFolder.resolve(gameId), everybody);
        });
    }

    List<GameFolder> games() {
        return games.values().stream()
                .sorted(Comparator.comparing(GameFolder::gameId))
                .toList();
    }

    List<GameFolder> gameOfEverybody(String gameId) {
        return everybody.all().stream().map(person -> person.game(gameId)).toList();
    }

    /** The same game's folder of somebody else. */
    GameFolder gameOf(PersonId other, String gameId) {
        return everybody.of(other).game(gameId);
    }
}
