package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordFile;
import org.asobiba.reversi.records.RecordReader;

/**
 * What came of reading one file.
 *
 * @param stamp tells whether the file has changed since
 * @param problems what is wrong with the file, or with some of its games
 */
record LoadedFile(String stamp, Optional<IndexedFile> games, List<Text> problems) {
    private static final int MAX_GAMES_NAMED = 5;

    /** A game with an illegal move counts up to that move, as an unfinished game. */
    static LoadedFile read(Path path, String stamp, NamePool pool) {
        RecordFile file;
        try {
            file = RecordReader.read(path);
        } catch (BadInput refused) {
            return new LoadedFile(stamp, Optional.empty(), List.of(refused.reason()));
        }
        List<RecordEntry.Game> games = file.games().stream()
                .filter(game -> !game.record().moves().isEmpty())
                .toList();
        List<Text> faults = file.entries().stream()
                .flatMap(entry -> entry.problem().stream())
                .toList();
        List<Text> problems = new ArrayList<>(faults.subList(0, Math.min(faults.size(), MAX_GAMES_NAMED)));
        if (faults.size() > MAX_GAMES_NAMED) {
            problems.add(LibraryTexts.of("more-faults", faults.size() - MAX_GAMES_NAMED));
        } else if (faults.isEmpty() && games.isEmpty()) {
            problems.add(LibraryTexts.of("no-moves"));
        }
        return new LoadedFile(
                stamp, games.isEmpty() ? Optional.empty() : Optional.of(new IndexedFile(path, games, pool)), problems);
    }

    int size() {
        return games.map(IndexedFile::size).orElse(0);
    }
}
