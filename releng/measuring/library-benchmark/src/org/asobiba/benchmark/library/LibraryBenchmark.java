package org.asobiba.benchmark.library;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.Ply;
import org.asobiba.reversi.study.library.FolderReport;
import org.asobiba.reversi.study.library.GameFilter;
import org.asobiba.reversi.study.library.GameLibrary;
import org.asobiba.reversi.study.library.LibraryFolders;
import org.asobiba.reversi.study.library.SearchWords;
import org.asobiba.reversi.study.library.YearRange;

/** Reads a folder into the library as a fresh process would, and then times its answers with no warm-up. */
public final class LibraryBenchmark {
    private static final int GAMES_FOLLOWED = 10;
    private static final int ROWS = 1000;

    private LibraryBenchmark() {}

    /** Takes the folder. */
    public static void main(String[] args) {
        LibraryFolders folders = LibraryFolders.NONE.with(Path.of(args[0]));
        long heapBefore = heapInUse();
        long start = System.nanoTime();
        GameLibrary library = GameLibrary.EMPTY.refreshed(folders, () -> false, share -> {});
        double indexing = millisSince(start);
        long peak = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getPeakUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
        FolderReport folder = library.folders().get(0);
        folder.problems().stream().limit(3).forEach(problem -> System.err.println(problem.get()));
        if (library.size() == 0) {
            System.exit(1);
        }
        System.out.printf("%,d games in %,d files%n", library.size(), folder.files());
        System.out.printf(
                "  indexed in %.1f s; heap kept %.0f MB, peak with garbage %.0f MB%n",
                indexing / 1e3, (heapInUse() - heapBefore) / 1e6, peak / 1e6);
        time("first answer", List.of(Position.START), position -> library.report(position, GameFilter.ALL));

        List<GameRecord> games = library.search(Optional.empty(), GameFilter.ALL, ROWS).newest().stream()
                .map(game -> game.bare().mainLine())
                .toList();
        List<GameRecord> sample = new Dice(1).shuffled(games);
        List<Position> positions = sample.stream()
                .limit(GAMES_FOLLOWED)
                .flatMap(game -> Stream.concat(game.plies().stream().map(Ply::before), Stream.of(game.end())))
                .toList();
        List<GameFilter> players = sample.stream()
                .limit(100)
                .map(game -> filter(game.details().black(), ""))
                .toList();
        List<GameFilter> years = IntStream.range(1977, 2027)
                .mapToObj(year -> filter("", "-" + year))
                .toList();
        time("moves in a position", positions, position -> library.report(position, GameFilter.ALL));
        time("the same for a player", positions, position -> library.report(position, players.get(0)));
        time("games by position", positions, position -> library.search(Optional.of(position), GameFilter.ALL, ROWS));
        time("games by player", players, filter -> library.search(Optional.empty(), filter, ROWS));
        time("games by years", years, filter -> library.search(Optional.empty(), filter, ROWS));
        time("look for changes", List.of(folders), same -> library.refreshed(same, () -> false, share -> {}));
    }

    private static GameFilter filter(String player, String years) {
        return new GameFilter(
                SearchWords.of(player), Optional.empty(), SearchWords.ANY, SearchWords.ANY, YearRange.parse(years));
    }

    private static <T> void time(String name, List<T> questions, Consumer<T> ask) {
        double[] millis = new double[questions.size()];
        for (int at = 0; at < millis.length; at++) {
            long start = System.nanoTime();
            ask.accept(questions.get(at));
            millis[at] = millisSince(start);
        }
        Arrays.sort(millis);
        System.out.printf(
                "  %-22s %4d asked: median %6.1f ms, 99%% %6.1f ms, longest %6.1f ms%n",
                name,
                millis.length,
                millis[millis.length / 2],
                millis[millis.length * 99 / 100],
                millis[millis.length - 1]);
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
