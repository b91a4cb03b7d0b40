package org.asobiba.reversi.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ProbCut;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;

/** Prints how far the shallow searches of {@link ProbCut} are from the deep ones, as standard deviations in discs. */
public final class ProbCutFit {
    private static final int POSITIONS = 200;
    private static final int SLOPPY_DISCS = 5;

    private final Searcher searcher = new Searcher(16, 1);
    private final Random random = new Random(1);

    private ProbCutFit() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        ProbCutFit fit = new ProbCutFit();
        for (int empties = 16; empties <= 52; empties += 9) {
            List<Position> positions = fit.positions(empties);
            System.out.printf("%d empty squares, by depth:", empties);
            for (int depth = 1; depth <= 8; depth++) {
                System.out.printf(
                        " %.1f", fit.deviation(positions, ProbCut.shallowDepth(depth), new DepthLimit(depth, 0)));
            }
            System.out.println();
        }
        for (int empties = 11; empties <= 19; empties += 2) {
            double deviation =
                    fit.deviation(fit.positions(empties), ProbCut.shallowDepthToEnd(empties), DepthLimit.UNLIMITED);
            System.out.printf("%d empty squares, to the end: %.1f%n", empties, deviation);
        }
    }

    private double deviation(List<Position> positions, int shallow, DepthLimit deep) {
        return Math.sqrt(positions.stream()
                .mapToDouble(position -> Math.pow(value(position, deep) - value(position, shallow), 2))
                .average()
                .orElseThrow());
    }

    private double value(Position position, int depth) {
        return depth > 0
                ? value(position, new DepthLimit(depth, 0))
                : (double) Weights.trained().evaluate(position) / Weights.DISC;
    }

    private double value(Position position, DepthLimit limit) {
        return search(SearchRequest.bestMove(position), limit).get(0).discs();
    }

    /** Positions from games in which either side plays any move that looks nearly best. */
    private List<Position> positions(int empties) {
        List<Position> positions = new ArrayList<>();
        while (positions.size() < POSITIONS) {
            Position position = Position.START;
            while (position.empties() > empties && !position.isOver()) {
                List<ScoredMove> moves =
                        search(SearchRequest.bestMove(position).within(SLOPPY_DISCS), new DepthLimit(1, 0));
                position = position.play(moves.get(random.nextInt(moves.size())).square())
                        .passIfForced();
            }
            if (!position.isOver()) {
                positions.add(position);
            }
        }
        return positions;
    }

    private List<ScoredMove> search(SearchRequest request, DepthLimit limit) {
        return searcher.forget().search(request, limit, SearchBudget.unlimited(() -> false));
    }
}
