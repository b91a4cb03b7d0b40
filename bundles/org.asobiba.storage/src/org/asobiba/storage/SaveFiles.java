package org.asobiba.storage;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/** The files of one person's games in progress and unfinished games of one kind. On the storage thread alone. */
final class SaveFiles {
    private static final Pattern AUTOSAVE = Pattern.compile("current(?:-([2-9]|[1-9]\\d))?\\.asobiba(?:\\.bak)?");
    /** The time in milliseconds and the playthrough's id, so that names sort by time. */
    static final Pattern DATED = Pattern.compile("(\\d{15})-[0-9a-f]{16}\\.asobiba");

    private final StoreFolder folder;
    private final StoreFolder unfinishedFolder;
    private final Map<Integer, StoredFile<SeatedGame>> autosaves = new TreeMap<>();
    private final Map<String, StoredFile<SeatedGame>> unfinished = new TreeMap<>();
    /** The one unfinished game that the first release kept. It is deleted once it is among the others. */
    private final StoredFile<SeatedGame> abandoned;

    SaveFiles(StoreFolder folder) {
        this.folder = folder;
        unfinishedFolder = folder.resolve("unfinished");
        abandoned = folder.file("abandoned.asobiba", SeatedGame.FORMAT);
    }

    static String datedName(Instant when, String playthroughId) {
        return String.format(Locale.ROOT, "%015d-%s%s", when.toEpochMilli(), playthroughId, SaveFormat.EXTENSION);
    }

    static boolean isAutosave(String name) {
        return name.startsWith("current") && AUTOSAVE.matcher(name).matches();
    }

    GameData load(ResultLog results) {
        Autosaves playing = loadAutosaves();
        List<UnfinishedGame> games = new ArrayList<>();
        for (String name : unfinishedFolder.names(DATED)) {
            Instant when = Instant.ofEpochMilli(Long.parseLong(name.substring(0, name.indexOf('-'))));
            unfinishedFile(name)
                    .load()
                    .ifPresent(game -> games.add(0, new UnfinishedGame(game.saved(), game.seats(), when)));
        }
        loadAbandoned(playing, results)
                .filter(game -> games.stream().noneMatch(other -> other.saved().equals(game.saved())))
                .ifPresent(game -> games.add(new UnfinishedGame(game.saved(), game.seats(), abandoned.modified())));
        // A kill while a game moved between the two lists has left it in both.
        for (SeatedGame game : playing.playable()) {
            games.removeIf(other -> GameData.continues(game.saved(), other.saved()));
        }
        return new GameData(playing, games, results, List.of());
    }

    /** A game that moves is written to its new file before it leaves the old. */
    void write(GameData wanted) throws IOException {
        Set<String> names = new HashSet<>();
        for (UnfinishedGame game : wanted.unfinished()) {
            String name = datedName(game.when(), game.saved().playthrough().id());
            names.add(name);
            unfinishedFile(name).store(Optional.of(new SeatedGame(game.saved(), game.seats())));
        }
        Map<Integer, SeatedGame> bySlot = wanted.autosaves().bySlot();
        for (Map.Entry<Integer, SeatedGame> slot : bySlot.entrySet()) {
            autosaveFile(slot.getKey()).store(Optional.of(slot.getValue()));
        }
        for (int slot : autosaves.keySet()) {
            autosaveFile(slot).store(Optional.ofNullable(bySlot.get(slot)));
        }
        for (String name : List.copyOf(unfinished.keySet())) {
            if (!names.contains(name)) {
                unfinishedFile(name).store(Optional.empty());
                unfinished.remove(name);
            }
        }
        abandoned.store(Optional.empty());
    }

    /** Renames the file of an autosave as damaged, and gives what its last good copy holds. */
    Optional<SeatedGame> rejectAutosave(int slot, SavedGame game, Text reason) {
        return autosaveFile(slot).reject(stored -> stored.saved().equals(game), reason);
    }

    void rejectUnfinished(SavedGame game, Text reason) {
        Stream.concat(unfinished.values().stream(), Stream.of(abandoned))
                .forEach(file -> file.reject(stored -> stored.saved().equals(game), reason));
    }

    private Autosaves loadAutosaves() {
        Autosaves loaded = Autosaves.NONE;
        List<Integer> slots = folder.names(AUTOSAVE).stream()
                .map(name -> AUTOSAVE.matcher(name).replaceFirst("$1"))
                .map(number -> number.isEmpty() ? 1 : Integer.parseInt(number))
                .distinct()
                .toList();
        for (int slot : slots) {
            Optional<SeatedGame> game = autosaveFile(slot).load();
            if (game.isPresent()) {
                loaded = loaded.with(slot, game.get());
            } else if (autosaveFile(slot).isLeftAlone()) {
                loaded = loaded.holding(slot);
            }
        }
        return loaded;
    }

    /**
     * If the first release was killed while it brought a game back, {@code abandoned.asobiba} is a copy of {@code
     * current.asobiba}, and the game that was coming back is only in {@code abandoned.asobiba.bak}.
     */
    private Optional<SeatedGame> loadAbandoned(Autosaves playing, ResultLog results) {
        Predicate<SeatedGame> distinct = game ->
                playing.playable().stream().noneMatch(current -> GameData.continues(game.saved(), current.saved()));
        return abandoned
                .load()
                .flatMap(game -> distinct.test(game)
                        ? Optional.of(game)
                        : abandoned
                                .previous()
                                .filter(distinct)
                                .filter(earlier -> !results.hasCounted(
                                        earlier.saved().playthrough().id())));
    }

    private StoredFile<SeatedGame> autosaveFile(int slot) {
        String name = (slot == 1 ? "current" : "current-" + slot) + SaveFormat.EXTENSION;
        return autosaves.computeIfAbsent(slot, key -> folder.file(name, SeatedGame.FORMAT));
    }

    private StoredFile<SeatedGame> unfinishedFile(String name) {
        return unfinished.computeIfAbsent(name, key -> unfinishedFolder.file(name, SeatedGame.FORMAT));
    }
}
