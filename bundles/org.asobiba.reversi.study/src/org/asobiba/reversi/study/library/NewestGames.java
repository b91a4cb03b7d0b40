package org.asobiba.reversi.study.library;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.asobiba.reversi.model.board.Symmetry;

/** Counts all the games that it is shown, and keeps the newest. Of one date, the one later in its file is the newer. */
final class NewestGames implements IndexedFile.Visitor {
    private static final Comparator<Ranked> BY_AGE = Comparator.comparingLong(Ranked::rank);

    private final int limit;
    private final int[] results = new int[ResultCodes.COUNT];
    private final Queue<Ranked> oldestFirst = new PriorityQueue<>(BY_AGE);
    private long rankToBeat = -1;

    NewestGames(int limit) {
        this.limit = limit;
    }

    @Override
    public void visit(IndexedFile file, int row, Symmetry toAsked) {
        results[file.resultCode(row)]++;
        long rank = (long) file.date(row) << Integer.SIZE | file.number(row);
        if (rank > rankToBeat) {
            oldestFirst.add(new Ranked(rank, new FoundGame(file, row, toAsked)));
            if (oldestFirst.size() > limit) {
                rankToBeat = oldestFirst.remove().rank();
            }
        }
    }

    FoundGames found() {
        return new FoundGames(
                ResultCodes.total(results),
                oldestFirst.stream().sorted(BY_AGE.reversed()).map(Ranked::game).toList());
    }

    private record Ranked(long rank, FoundGame game) {}
}
