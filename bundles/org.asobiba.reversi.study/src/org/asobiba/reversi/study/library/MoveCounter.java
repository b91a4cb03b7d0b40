package org.asobiba.reversi.study.library;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Symmetry;

/** Adds up the games that reached a position, by their next move and their result. */
final class MoveCounter implements IndexedFile.Visitor {
    /** Stands for the next move of a game that has none. */
    private static final int NO_MOVE = Bitboards.SQUARES;

    private final Position position;
    private final int[][] counts = new int[NO_MOVE + 1][ResultCodes.COUNT];

    MoveCounter(Position position) {
        this.position = position;
    }

    @Override
    public void visit(IndexedFile file, int row, Symmetry toAsked) {
        int next = file.moveWith(row, position.empties());
        counts[next < 0 ? NO_MOVE : Long.numberOfTrailingZeros(toAsked.apply(1L << next))][file.resultCode(row)]++;
    }

    /** In a symmetric position, such as the start, moves that mirror each other count as the one most played. */
    PositionReport report() {
        Map<Position, PositionReport.PlayedMove> byOutcome = new LinkedHashMap<>();
        Comparator<PositionReport.PlayedMove> commonest =
                Comparator.comparingInt(move -> -move.results().games());
        position.legalMoves().stream()
                .map(square -> new PositionReport.PlayedMove(square, ResultCodes.total(counts[square.index()])))
                .filter(move -> move.results().games() > 0)
                .sorted(commonest)
                .forEach(move -> byOutcome.merge(
                        Symmetry.canonical(position.play(move.square())),
                        move,
                        (kept, twin) -> new PositionReport.PlayedMove(
                                kept.square(), kept.results().plus(twin.results()))));
        List<PositionReport.PlayedMove> moves =
                byOutcome.values().stream().sorted(commonest).toList();
        return new PositionReport(
                moves.stream()
                        .map(PositionReport.PlayedMove::results)
                        .reduce(ResultCodes.total(counts[NO_MOVE]), ResultCounts::plus),
                moves);
    }
}
