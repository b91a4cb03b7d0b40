package org.asobiba.reversi.study.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.io.TempDir;

/** A folder of record files, and the library made from it. */
abstract class LibraryFixture {
    /** Nine moves, after which Black has every disc. */
    static final String WIPEOUT = "f5d6c5f4e3f6g5e6e7";

    @TempDir
    Path folder;

    static String pgn(String black, String white, String date, String moves) {
        return "[Event \"Open\"]\n[Date \"%s\"]\n[Black \"%s\"]\n[White \"%s\"]\n\n%s\n\n"
                .formatted(date, black, white, moves.replaceAll("([a-h][1-8])(?=[a-h])", "$1 "));
    }

    static Position after(String moves) {
        return TypedMoves.parse(moves).end();
    }

    static GameLibrary refreshed(GameLibrary before, LibraryFolders folders) {
        return before.refreshed(folders, () -> false, share -> {});
    }

    static List<String> problems(GameLibrary library) {
        return library.folders().stream()
                .flatMap(report -> report.problems().stream())
                .map(text -> text.in(Locale.ENGLISH))
                .toList();
    }

    static List<FoundGame> games(GameLibrary library) {
        return library.search(Optional.empty(), GameFilter.ALL, 100).newest();
    }

    GameLibrary load() {
        return refreshed(GameLibrary.EMPTY, LibraryFolders.NONE.with(folder));
    }

    Path write(String name, String... games) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, String.join("", games));
    }
}
