package org.asobiba.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.save.SaveFormat;

/** The files of one person's latest finished games of one kind. On the storage thread alone. */
record RecentFiles(StoreFolder folder) {
    static final int MAX_RECENT = 20;

    /** Those that can be read, oldest first. */
    Stream<FinishedGame> read() {
        return files().stream().flatMap(file -> FinishedGame.FORMAT.readIfSound(file).stream());
    }

    /** Takes in the file of a game. One that ends again, as after a take-back, replaces its earlier ending. */
    void add(StoredFile<FinishedGame> file, Result result) throws IOException {
        for (Path earlier : files()) {
            if (earlier.toString().endsWith(result.playthroughId() + SaveFormat.EXTENSION)) {
                folder.files().delete(earlier);
            }
        }
        List<Path> rest = files();
        for (Path oldest : rest.subList(0, Math.max(0, rest.size() + 1 - MAX_RECENT))) {
            folder.files().delete(oldest);
        }
        file.moveTo(folder.path().resolve(SaveFiles.datedName(result.when(), result.playthroughId())));
    }

    private List<Path> files() {
        return folder.names(SaveFiles.DATED).stream()
                .map(folder.path()::resolve)
                .toList();
    }
}
