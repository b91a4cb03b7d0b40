package org.asobiba.reversi.study.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.RecordDetails;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class LibraryLoaderTest extends LibraryFixture {
    private static final String GAME = pgn("A", "B", "2001", "f5d6");

    @Test
    void onlyFilesThatHaveChangedAreReadAgain() throws IOException {
        write("a.pgn", GAME);
        write("inner/b.PGN", GAME);
        Path gone = write("c.pgn", GAME);
        LibraryFolders folders = LibraryFolders.NONE.with(folder);
        GameLibrary first = load();
        List<Double> reads = new ArrayList<>();
        assertThat(first.refreshed(folders, () -> false, reads::add).size()).isEqualTo(3);
        assertThat(reads).isEmpty();

        write("a.pgn", GAME, GAME, GAME);
        write("d.txt", "f5f6");
        Files.delete(gone);
        assertThat(first.refreshed(folders, () -> false, reads::add).size()).isEqualTo(5);
        assertThat(reads).hasSize(2).isSorted();
    }

    @Test
    void aMovedFolderIsReportedAndCanBeFoundAgain() throws IOException {
        Path old = write("old/a.pgn", GAME).getParent();
        LibraryFolders folders = LibraryFolders.NONE.with(old);
        GameLibrary before = refreshed(GameLibrary.EMPTY, folders);
        Path moved = Files.move(old, folder.resolve("new"));

        GameLibrary missing = refreshed(before, folders);
        assertThat(games(missing)).isEmpty();
        assertThat(missing.folders()).singleElement().matches(report -> !report.found());
        assertThat(problems(missing)).singleElement().asString().startsWith("This folder is not there now.");
        assertThat(refreshed(missing, folders.moved(old.toString(), moved)).size())
                .isEqualTo(1);
    }

    @Test
    void aBadFileOrGameIsNamedAndCostsOnlyItself() throws IOException {
        write("a.pgn", GAME, pgn("A", "B", "2001", "a1"), pgn("A", "B", "2001", "f5d6a8"));
        write("empty.ggf");
        write("games.zip", "PK");
        write("problem.obf", Position.START + ";");
        write("photo.png", "not read");
        write(".hidden/b.pgn", GAME);
        write("._a.pgn", "left by macOS");
        GameLibrary library = load();
        assertThat(games(library)).map(FoundGame::number).containsExactly(3, 1);
        assertThat(problems(library))
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("games.zip: Unpack"),
                        problem ->
                                assertThat(problem).startsWith("a.pgn: Game 2 ").contains("skipped", "a1"),
                        problem ->
                                assertThat(problem).startsWith("a.pgn: Game 3").contains("a8"),
                        problem -> assertThat(problem).startsWith("empty.ggf: ").contains("empty"),
                        problem -> assertThat(problem).isEqualTo("problem.obf: It has positions but no moves."));
    }

    @Test
    void aFileFullOfBadGamesTakesAFewLines() throws IOException {
        write("a.pgn", pgn("A", "B", "2001", "f5a1").repeat(40));
        assertThat(problems(load())).hasSize(6).last().isEqualTo("a.pgn: 35 more games have faults.");
    }

    @Test
    void aFileInTwoFoldersCountsOnce() throws IOException {
        Path inner = write("inner/a.pgn", GAME).getParent();
        GameLibrary library = refreshed(
                GameLibrary.EMPTY, LibraryFolders.NONE.with(folder).with(inner).with(folder));
        assertThat(library.folders()).map(FolderReport::games).containsExactly(1, 0);
        assertThat(problems(library)).singleElement().asString().contains("counted under a folder above");
    }

    @DisabledOnOs(OS.WINDOWS)
    @Test
    void aLinkBackToTheFolderEndsNowhere() throws IOException {
        write("a.pgn", GAME);
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        assertThat(load().folders()).containsExactly(new FolderReport(folder.toString(), true, 1, 1, List.of()));
    }

    @Test
    void wthorGamesGetTheirNamesWhenTheListArrives() throws IOException {
        ByteBuffer games = ByteBuffer.allocate(16 + 68).order(ByteOrder.LITTLE_ENDIAN);
        games.put(new byte[] {20, 20, 1, 1})
                .putInt(1)
                .putChar((char) 0)
                .putChar((char) 2019)
                .put((byte) 8);
        Files.write(
                folder.resolve("WTH_2019.wtb"),
                games.put(24, new byte[] {56, 64}).array());
        GameLibrary nameless = load();
        assertThat(problems(nameless)).singleElement().asString().contains("WTHOR.JOU");

        Files.write(
                folder.resolve("WTHOR.JOU"),
                ByteBuffer.allocate(36)
                        .put(16, "Ken".getBytes(StandardCharsets.US_ASCII))
                        .array());
        GameLibrary named = refreshed(nameless, LibraryFolders.NONE.with(folder));
        assertThat(problems(named)).isEmpty();
        assertThat(games(named)).map(FoundGame::details).containsExactly(new RecordDetails("Ken", "Ken", "", "2019"));
    }

    @Test
    void theLimitsAreNamed() throws IOException {
        write("a.pgn", GAME, GAME);
        write("b.pgn", GAME, GAME);
        GameLibrary full =
                new LibraryLoader(Map.of(), 3, () -> false, share -> {}).load(LibraryFolders.NONE.with(folder));
        assertThat(games(full)).hasSize(2);
        assertThat(problems(full))
                .singleElement()
                .asString()
                .startsWith("b.pgn: ")
                .contains("at most 3 games");
        assertThat(FolderScan.of(folder.toString(), 1, () -> false)
                        .orElseThrow()
                        .problems())
                .singleElement()
                .asString()
                .startsWith("Only its first 1 ");
    }

    @Test
    void cancellingStopsAtTheNextFile() throws IOException {
        write("a.pgn", GAME);
        write("b.pgn", GAME);
        List<Double> reads = new ArrayList<>();
        GameLibrary.EMPTY.refreshed(LibraryFolders.NONE.with(folder), () -> !reads.isEmpty(), reads::add);
        assertThat(reads).hasSize(1);
    }
}
