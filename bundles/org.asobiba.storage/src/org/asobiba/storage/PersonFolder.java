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

    private static final Pattern RECORD_FILE = Pattern.compile(GAME_ID + "\\.txt(\\.bak)?");

    private final PersonId id;
    private final StoreFolder gamesFolder;
    private final PersonFolders everybody;
    private final Settings settings;
    private final StoreFolder recordsFolder;
    private final StoreFolder filesFolder;
    private final Map<String, PluginFile> files = new ConcurrentHashMap<>();
    private final Map<String, PersonRecord> records = new ConcurrentHashMap<>();
    private final Map<String, GameFolder> games = new ConcurrentHashMap<>();

    PersonFolder(PersonId id, StoreFolder folder, StoreFolder gamesFolder, PersonFolders everybody) {
        this.id = id;
        this.gamesFolder = gamesFolder;
        this.everybody = everybody;
        settings = new Settings(folder);
        recordsFolder = folder.resolve("records");
        filesFolder = folder.resolve(PluginFile.FOLDER);
    }

    /** Reads the settings, the records and the summaries, but no saves or results. On the storage thread. */
    void open() {
        settings.load();
        recordsFolder.names(RECORD_FILE).stream()
                .map(file -> file.substring(0, file.indexOf('.')))
                .distinct()
                .forEach(name -> record(name).load());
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

    PersonRecord record(String name) {
        if (!GAME_ID.matcher(name).matches()) {
            throw new IllegalArgumentException("bad name for a record: " + name);
        }
        return records.computeIfAbsent(name, key -> new PersonRecord(recordsFolder, name));
    }

    PluginFile file(String name, int version) {
        return files.computeIfAbsent(name + " " + version, key -> new PluginFile(filesFolder, name, version));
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
