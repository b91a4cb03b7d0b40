package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.asobiba.reversi.model.board.Position;

/** The games of the folders that have been added, as they were when last read. Any thread may search it. */
public final class GameLibrary {
    /** The most games in all folders together. They take some 200 MB. */
    public static final int MAX_GAMES = 2_000_000;

    /** A library without folders. */
    public static final GameLibrary EMPTY = new GameLibrary(List.of(), Map.of());

    private final List<FolderReport> folders;
    private final Map<Path, LoadedFile> loaded;

    /** The newest first, so that a search soon knows which games are too old to list. */
    private final List<IndexedFile> files;

    GameLibrary(List<FolderReport> folders, Map<Path, LoadedFile> loaded) {
        this.folders = List.copyOf(folders);
        this.loaded = Map.copyOf(loaded);
        files = loaded.values().stream()
                .flatMap(file -> file.games().stream())
                .sorted(Comparator.comparingInt(IndexedFile::latestDate)
                        .reversed()
                        .thenComparing(IndexedFile::path))
                .toList();
    }

    /**
     * The library of these folders as they are now. Only files that are new or have changed since this one are read, which
     * may take seconds. What a cancelled task gives is incomplete.
     *
     * @param progress hears the share of that reading that is done, and nothing if no file has to be read
     */
    public GameLibrary refreshed(LibraryFolders wanted, BooleanSupplier cancelled, DoubleConsumer progress) {
        return new LibraryLoader(loaded, MAX_GAMES, cancelled, progress).load(wanted);
    }

    /** What was found in each folder. */
    public List<FolderReport> folders() {
        return folders;
    }

    /** How many games it has. */
    public int size() {
        return folders.stream().mapToInt(FolderReport::games).sum();
    }

    /** What was played in a position, in its orientation. If its mover must pass, the moves are the opponent's. */
    public PositionReport report(Position position, GameFilter filter) {
        MoveCounter counter = new MoveCounter(position.passIfForced());
        find(filter, Optional.of(position), counter);
        return counter.report();
    }

    /** The games that fit a filter and reach a position, if one is given. At most so many are listed. */
    public FoundGames search(Optional<Position> position, GameFilter filter, int limit) {
        NewestGames newest = new NewestGames(limit);
        find(filter, position, newest);
        return newest.found();
    }

    private void find(GameFilter filter, Optional<Position> position, IndexedFile.Visitor visitor) {
        Optional<PositionMatcher> matcher = position.map(Position::passIfForced).map(PositionMatcher::new);
        files.forEach(file -> file.find(filter, matcher, visitor));
    }
}
