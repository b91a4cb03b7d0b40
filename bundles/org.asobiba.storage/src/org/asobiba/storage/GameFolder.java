package org.asobiba.storage;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * One person's folder of one game. A start reads only its summary, and the rest is loaded when it is first wanted.
 *
 * <p>Changes are made in memory, and the disk follows in an order that loses nothing wherever it is cut short. A
 * finished game is first written whole to {@code finished.asobiba} with everybody's result, and stays there until each
 * of them has been counted.
 */
final class GameFolder {
    private static final Messages MESSAGES = Messages.beside(GameFolder.class);

    private final PersonId owner;
    private final String gameId;
    private final StoreFolder folder;
    private final PersonFolders everybody;
    private final SaveFiles saveFiles;
    private final ResultFiles resultFiles;
    private final RecentFiles recentFiles;
    private final LateFolders lateFolders;
    private final StoredFile<FinishedGame> finished;
    private final WriteQueue.Job job = this::write;
    /** Changes that were asked for before the files had been read. */
    private final List<UnaryOperator<GameData>> waiting = new ArrayList<>();

    private volatile boolean loaded = true;
    private volatile GameData data = GameData.EMPTY;
    private volatile ResultSummary summary = ResultSummary.EMPTY;
    private volatile boolean hasAutosaveFile;
    private boolean hasLeftovers;
    private boolean summaryIsStale;

    /** A folder that does not exist yet. One that does must be {@link #open opened}. */
    GameFolder(PersonId owner, String gameId, StoreFolder folder, PersonFolders everybody) {
        this.owner = owner;
        this.gameId = gameId;
        this.folder = folder;
        this.everybody = everybody;
        saveFiles = new SaveFiles(folder);
        resultFiles = new ResultFiles(folder);
        recentFiles = new RecentFiles(folder.resolve("recent"));
        lateFolders = new LateFolders(folder);
        finished = folder.file(FinishedGame.FILE, FinishedGame.FORMAT);
    }

    /** Reads the little that Home shows. On the storage thread. */
    void open() {
        loaded = false;
        if (!folder.isWritten()) {
            // A command has no Home.
            return;
        }
        // One listing answers it all, which counts with hundreds of folders.
        for (String name : Objects.requireNonNullElse(folder.path().toFile().list(), new String[0])) {
            hasAutosaveFile |= SaveFiles.isAutosave(name);
            hasLeftovers |=
                    name.startsWith(FinishedGame.FILE) && !name.contains(".damaged") || LateFolders.isWaiting(name);
        }
        Optional<ResultSummary> stored = resultFiles.readSummary();
        summary = stored.orElse(ResultSummary.EMPTY);
        summaryIsStale = stored.isEmpty();
        // Home shows everybody's deal of the day, so it is parsed here and not on the UI thread.
        summary.daily(LocalDate.now(folder.clock()));
    }

    /** Counts a game that a crash left, and has a missing summary made after the start. On the storage thread. */
    void recover() {
        if (hasLeftovers) {
            read();
        } else if (summaryIsStale) {
            folder.queue().runInTurns(this::summarise);
        }
    }

    String gameId() {
        return gameId;
    }

    CompletableFuture<Void> load() {
        return loaded ? CompletableFuture.allOf() : folder.queue().run(this::read);
    }

    boolean isLoaded() {
        return loaded;
    }

    /** Empty until it is loaded. Asking starts that, and listeners hear when it is done. */
    GameData data() {
        load();
        return data;
    }

    ResultSummary summary() {
        return summary;
    }

    boolean hasGameInProgress() {
        return loaded ? data.autosaves().inProgress().isPresent() : hasAutosaveFile;
    }

    void change(UnaryOperator<GameData> change) {
        boolean news;
        synchronized (this) {
            if (!loaded) {
                waiting.add(change);
                load();
                return;
            }
            GameData before = data;
            set(change.apply(before));
            news = data.isNewsAfter(before);
        }
        folder.schedule(job);
        if (news) {
            folder.listeners().gameChanged(gameId);
        }
    }

    /** Passes over a game that only a newer version can play, and leaves its file as it is. */
    void hold(SavedGame game, Text reason) {
        change(kept -> kept.autosaves()
                .slotOf(game)
                .map(slot -> kept.with(kept.autosaves().holding(slot)))
                .orElse(kept));
        folder.listeners().notice(MESSAGES.text("held", reason));
    }

    /** Renames the file of a game that cannot be replayed, and puts its {@code .bak} in its place. */
    CompletableFuture<Void> reject(SavedGame game, Text reason) {
        return folder.queue().run(() -> {
            read();
            Optional<Integer> slot = data.autosaves().slotOf(game);
            // The .bak may be of the game before this one, which may since have been finished.
            Optional<SeatedGame> earlier = slot.flatMap(number -> saveFiles.rejectAutosave(number, game, reason))
                    .filter(copy -> !data.results()
                            .hasCounted(copy.saved().playthrough().id()));
            saveFiles.rejectUnfinished(game, reason);
            change(kept -> {
                GameData rest =
                        kept.with(kept.autosaves().without(game::equals)).withoutUnfinished(game::equals);
                if (earlier.isEmpty() || !kept.autosaves().slotOf(game).equals(slot)) {
                    return rest;
                }
                rest = rest.withoutUnfinished(earlier.get().saved()::equals);
                return rest.with(rest.autosaves().with(slot.orElseThrow(), earlier.get()));
            });
        });
    }

    /** The recent games that can be read. On the storage thread. */
    List<FinishedGame> recent() {
        Map<String, FinishedGame> latest = new LinkedHashMap<>();
        Stream.concat(recentFiles.read(), data.unfiled().stream())
                .forEach(game -> latest.put(game.result().playthroughId(), game));
        return List.copyOf(latest.values());
    }

    private void read() {
        if (loaded) {
            return;
        }
        GameData stored = saveFiles.load(resultFiles.load(recentFiles));
        GameData recovered =
                lateFolders.mergeInto(finished.load().map(stored::finishing).orElse(stored));
        ResultSummary storedSummary = summary;
        boolean changed;
        synchronized (this) {
            data = recovered;
            summary = ResultSummary.of(recovered.results().results());
            waiting.forEach(change -> set(change.apply(data)));
            waiting.clear();
            loaded = true;
            changed = data != stored || summaryIsStale || !summary.equals(storedSummary);
        }
        if (changed) {
            folder.schedule(job);
        }
        folder.listeners().gameChanged(gameId);
    }

    private void summarise() {
        if (!loaded) {
            resultFiles
                    .summarise()
                    .ifPresentOrElse(
                            made -> {
                                summary = made;
                                try {
                                    resultFiles.writeSummary(made);
                                    summaryIsStale = false;
                                } catch (IOException e) {
                                    // The next start makes it again.
                                }
                                folder.listeners().gameChanged(gameId);
                            },
                            this::read);
        }
    }

    private synchronized void set(GameData changed) {
        if (changed.results().results() != data.results().results()) {
            summary = ResultSummary.of(changed.results().results());
        }
        data = changed;
    }

    private void write() throws IOException {
        GameData wanted;
        ResultSummary wantedSummary;
        synchronized (this) {
            wanted = data;
            wantedSummary = summary;
        }
        for (FinishedGame game : wanted.unfiled()) {
            finished.store(Optional.of(game));
            for (PersonId other : game.otherResults().keySet()) {
                everybody.of(other).game(gameId).count(game.copyFor(other, owner));
            }
            resultFiles.write(wanted.results(), wantedSummary);
            saveFiles.write(wanted);
            recentFiles.add(finished, game.result());
            synchronized (this) {
                data = data.filed(game);
            }
        }
        saveFiles.write(wanted);
        resultFiles.write(wanted.results(), wantedSummary);
        lateFolders.markMerged();
    }

    /** Makes sure that a result is on disk, before another person's {@code finished.asobiba} that holds it goes. */
    private void count(FinishedGame game) throws IOException {
        read();
        change(kept -> kept.results().hasCounted(game.result().playthroughId()) ? kept : kept.finishing(game));
        if (folder.isWritten()) {
            ResultLog results = data.results();
            resultFiles.write(results, ResultSummary.of(results.results()));
        }
    }
}
