package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Setup;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * One person's game in progress of each kind, those that were set aside, and those lately finished.
 *
 * <p><b>Await {@link #load} before a game opens.</b> Until then {@link #inProgress} and {@link #unfinished} are empty.
 * A change that comes earlier is not lost: it is made once the files have been read.
 *
 * <p>Seats are a map from a seat, counted from 0, to the person in it. It leaves out the computers' seats.
 */
public final class Saves {
    public static final int MAX_UNFINISHED = 10;

    private static final Messages MESSAGES = Messages.beside(Saves.class);

    private final PersonFolder person;
    private final StoreFolder root;

    Saves(PersonFolder person, StoreFolder root) {
        this.person = person;
        this.root = root;
    }

    /** Reads a game's saves and results in the background. It is complete at once if they have been read. */
    public CompletableFuture<Void> load(String gameId) {
        return person.game(gameId).load();
    }

    /** Whether there is a game to continue. This is for Home, and loads nothing. */
    public boolean hasGameInProgress(String gameId) {
        return person.game(gameId).hasGameInProgress();
    }

    /** What Continue would resume. */
    public Optional<SavedGame> inProgress(String gameId) {
        return person.game(gameId).data().autosaves().inProgress().map(SeatedGame::saved);
    }

    /** The last ten games that were set aside, newest first. Keeping one takes it off the list. */
    public List<UnfinishedGame> unfinished(String gameId) {
        return person.game(gameId).data().unfinished();
    }

    /** Who sat in a game that is in progress or was set aside. It is empty for any other, or if nobody was named. */
    public Map<Integer, PersonId> seats(SavedGame game) {
        return person.game(game.gameId())
                .data()
                .stored()
                .filter(kept -> kept.saved()
                        .playthrough()
                        .id()
                        .equals(game.playthrough().id()))
                .map(SeatedGame::seats)
                .findFirst()
                .orElse(Map.of());
    }

    /** A game from a file, made practice if it goes back on moves that were played here, as after a peek at a card. */
    public SavedGame admit(SavedGame game) {
        Playthrough playthrough = game.playthrough();
        boolean goesBack = person.game(game.gameId())
                .data()
                .stored()
                .map(SeatedGame::saved)
                .anyMatch(kept -> kept.playthrough().equals(playthrough) && !GameData.continues(game, kept));
        return goesBack ? game.with(new Playthrough(playthrough.id(), playthrough.seed(), true)) : game;
    }

    /** Keeps a game with the {@link #seats} that it has. */
    public void keep(SavedGame game) {
        keep(game, seats(game));
    }

    /**
     * Autosaves a game that is not over as the one in progress. Another that it displaces is set aside, if a move was
     * made in it.
     */
    public void keep(SavedGame game, Map<Integer, PersonId> seats) {
        SeatedGame seated = new SeatedGame(game, seats);
        Instant now = root.now();
        person.game(game.gameId()).change(kept -> kept.playing(seated, now));
        // Their earlier results are wanted the moment that the game ends.
        seats.values().forEach(other -> person.gameOf(other, game.gameId()).load());
    }

    /** Sets the game in progress aside, as Stop does. One with no moves is dropped. */
    public void abandon(String gameId) {
        Instant now = root.now();
        person.game(gameId).change(kept -> kept.abandoning(now));
    }

    /** Drops the game in progress, which is then not there to be brought back. */
    public void discard(String gameId) {
        person.game(gameId).change(GameData::discarding);
    }

    /** Finishes a game with the {@link #seats} that it has, and gives this person's comparison. */
    public Comparison finish(Progress<?, ?, ?> ended, SavedGame game) {
        Map<Integer, PersonId> seats = filled(ended, seats(game));
        Map<Integer, Comparison> comparisons = finish(ended, game, seats);
        return comparisons.entrySet().stream()
                .filter(seat -> person.id().equals(seats.get(seat.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Comparison.NONE);
    }

    /**
     * Counts a game that is over for everybody who sat in it, unless it was counted before, and moves it to their recent
     * games. If no seat is named, this person has the first that is not a computer's. Other unnamed seats are guests'.
     *
     * @return for each seat that is not a computer's, how its result stands beside that person's earlier ones
     */
    public Map<Integer, Comparison> finish(Progress<?, ?, ?> ended, SavedGame game, Map<Integer, PersonId> seats) {
        if (!ended.standing().isOver()) {
            throw new IllegalArgumentException("the game is not over");
        }
        Map<Integer, PersonId> table = filled(ended, seats);
        ZonedDateTime now = root.now().atZone(root.clock().getZone());
        Map<PersonId, Result> results = new LinkedHashMap<>();
        Stream.concat(Stream.of(person.id()), table.values().stream())
                .forEach(id -> results.put(id, Result.of(id, ended, ResultLog.dealOf(game), table, now)));
        Map<Integer, Comparison> comparisons = new TreeMap<>();
        table.forEach((seat, id) -> comparisons.put(
                seat,
                compare(Objects.requireNonNull(results.get(id)), person.gameOf(id, game.gameId()), ended.setup())));
        results.forEach((id, result) -> {
            Map<PersonId, Result> others = new HashMap<>(results);
            others.keySet().removeIf(other -> other.equals(id) || other.isGuest());
            FinishedGame finished = new FinishedGame(game, table, result, others);
            person.gameOf(id, game.gameId()).change(kept -> kept.finishing(finished));
        });
        return comparisons;
    }

    /**
     * Passes over a stored game that failed to replay, and tells the player. Once this completes, ask for the game in
     * progress again. A damaged save is renamed, and its last good copy takes its place. For a {@link NewerVersion} the
     * file is left untouched, and the game is offered again after a restart or a {@link #retry}.
     */
    public CompletableFuture<Void> reject(SavedGame game, BadInput cause) {
        GameFolder folder = person.game(game.gameId());
        if (cause instanceof NewerVersion) {
            folder.hold(game, cause.reason());
            return folder.load();
        }
        // The flush puts the game in its file, if it is not there yet.
        return root.queue().flush().thenCompose(written -> folder.reject(game, cause.reason()));
    }

    /** Offers everybody's saves from a newer version of a game again. Call it when that game's plug-in has changed. */
    public void retry(String gameId) {
        person.gameOfEverybody(gameId).stream()
                .filter(GameFolder::isLoaded)
                .forEach(folder ->
                        folder.change(kept -> kept.with(kept.autosaves().released())));
    }

    /** The person's latest finished games of every kind, newest first. */
    public CompletableFuture<List<FinishedGame>> recent() {
        return root.queue()
                .call(() -> person.games().stream()
                        .flatMap(folder -> folder.recent().stream())
                        .sorted(Comparator.comparing(
                                        (FinishedGame game) -> game.result().when())
                                .reversed())
                        .toList());
    }

    /** Writes to a file that the player chose, whole or not at all. It fails with a {@link BadInput} as the cause. */
    public CompletableFuture<Path> export(SavedGame game, Path file) {
        return root.queue().call(() -> write(game, file));
    }

    /** Does the work of {@link #export} on the caller's thread. */
    public static Path write(SavedGame game, Path file) {
        return write(SaveFormat.write(game), file);
    }

    static Path write(String text, Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(MESSAGES.text("cannot-export", file, MESSAGES.text("cause.folder")));
        }
        try {
            AtomicFiles.REAL.replace(file, AtomicFiles.Content.of(text));
            return file;
        } catch (IOException e) {
            throw new BadInput(MESSAGES.text(
                    "cannot-export",
                    file,
                    WriteQueue.cause(e, file.toAbsolutePath().getParent())));
        }
    }

    /** A person for every seat that is not a computer's, and for no other. */
    private Map<Integer, PersonId> filled(Progress<?, ?, ?> game, Map<Integer, PersonId> seats) {
        Map<Integer, PersonId> table = new TreeMap<>(seats);
        table.keySet().retainAll(game.setup().people());
        for (int seat : game.setup().people()) {
            if (!table.containsKey(seat)) {
                PersonId guest = IntStream.iterate(1, number -> number + 1)
                        .mapToObj(PersonId::guest)
                        .filter(id -> !table.containsValue(id))
                        .findFirst()
                        .orElseThrow();
                table.put(seat, table.isEmpty() ? person.id() : guest);
            }
        }
        return table;
    }

    private static Comparison compare(Result result, GameFolder folder, Setup<?, ?, ?> setup) {
        if (!folder.isLoaded()) {
            return Comparison.NONE;
        }
        ResultLog earlier = folder.data().results();
        if (earlier.hasCounted(result.playthroughId())) {
            return Comparison.COUNTED_BEFORE;
        }
        Result classified = earlier.classified(result);
        return Comparison.of(classified, earlier.table(result.variant(), classified.category(), setup.game()), setup);
    }
}
