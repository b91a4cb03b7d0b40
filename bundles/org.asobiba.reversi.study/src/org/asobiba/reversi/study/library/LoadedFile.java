package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordReader;

/**
 * What came of reading one file.
 *
 * @param stamp tells whether the file has changed since
 * @param problems why the file, or some of its games, were left out
 */
record LoadedFile(String stamp, Optional<IndexedFile> games, List<Text> problems) {
    private static final int MAX_GAMES_NAMED = 5;

    /** A game with an illegal move is left out whole, since its result cannot be trusted. */
    static LoadedFile read(Path path, String stamp, NamePool pool) {
        List<RecordEntry> entries;
        try {
            entries = RecordReader.read(path).entries();
        } catch (BadInput refused) {
            return new LoadedFile(stamp, Optional.empty(), List.of(refused.reason()));
        }
        List<RecordEntry.Game> sound = new ArrayList<>();
        List<Text> faults = new ArrayList<>();
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Skipped skipped) {
                faults.add(LibraryTexts.of("left-out", skipped.number(), skipped.reason()));
            } else if (entry instanceof RecordEntry.Game game) {
                if (game.warning().isPresent()) {
                    faults.add(LibraryTexts.of(
                            "left-out", game.number(), game.warning().get()));
                } else if (!game.record().moves().isEmpty()) {
                    sound.add(game);
                }
            }
        }
        List<Text> problems = new ArrayList<>(faults.subList(0, Math.min(faults.size(), MAX_GAMES_NAMED)));
        if (faults.size() > MAX_GAMES_NAMED) {
            problems.add(LibraryTexts.of("left-out.more", faults.size() - MAX_GAMES_NAMED));
        } else if (faults.isEmpty() && sound.isEmpty()) {
            problems.add(LibraryTexts.of("no-moves"));
        }
        return new LoadedFile(
                stamp, sound.isEmpty() ? Optional.empty() : Optional.of(new IndexedFile(path, sound, pool)), problems);
    }

    int size() {
        return games.map(IndexedFile::size).orElse(0);
    }
}
