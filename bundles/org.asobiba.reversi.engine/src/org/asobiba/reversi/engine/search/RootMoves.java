package org.asobiba.reversi.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.reversi.model.board.Square;

/** The moves of the position being searched, in the order of the latest iteration, and the best answer so far. */
final class RootMoves {
    private static final Comparator<ScoredMove> BEST_FIRST =
            Comparator.comparingInt(ScoredMove::value).reversed();

    private final SearchRequest request;
    private final Consumer<ScoredMove> superseded;

    /** Every allowed move, with the last value found for it. */
    private List<ScoredMove> order;

    private List<ScoredMove> answer = List.of();

    RootMoves(SearchRequest request, Consumer<ScoredMove> superseded) {
        this.superseded = superseded;
        this.request = request;
        order = Square.in(request.allowed()).stream()
                .map(square -> new ScoredMove(square, 0, false))
                .toList();
    }

    /** The moves that were asked for, best first. */
    List<ScoredMove> answer() {
        return answer;
    }

    /** Gives every move a value, as a first order. */
    void valueAll(Iteration iteration) {
        order = order.stream()
                .map(move -> value(iteration, move, Iteration.NO_FLOOR))
                .sorted(BEST_FIRST)
                .toList();
        answer = askedFor(order);
    }

    /** Runs a deeper iteration. If the budget ends it, the earlier answer stands unless a better move was proved. */
    void improve(Iteration iteration) {
        List<ScoredMove> valued = new ArrayList<>();
        List<ScoredMove> refuted = new ArrayList<>();
        for (ScoredMove move : order) {
            int floor = valued.isEmpty() || move.square().isIn(request.required())
                    ? Iteration.NO_FLOOR
                    : floorBelow(valued.get(0));
            ScoredMove result = value(iteration, move, floor);
            if (result.value() <= floor) {
                refuted.add(move);
                continue;
            }
            valued.add(result);
            valued.sort(BEST_FIRST);
            if (request.margin() == 0 && request.required() == 0) {
                ScoredMove leader = valued.get(0);
                replaceAnswer(List.of(new ScoredMove(leader.square(), leader.value(), false)));
            }
        }
        replaceAnswer(askedFor(valued));
        valued.addAll(refuted);
        order = valued;
    }

    private void replaceAnswer(List<ScoredMove> better) {
        answer.forEach(superseded);
        answer = better;
    }

    private ScoredMove value(Iteration iteration, ScoredMove move, int floor) {
        long own = request.position().own();
        long other = request.position().other();
        int value = iteration.value(own, other, move.square().index(), floor, move.value());
        return new ScoredMove(move.square(), value, iteration.isExact());
    }

    /** With no margin a tie is of no interest, and is cheaper to leave unproved. */
    private int floorBelow(ScoredMove best) {
        return request.margin() == 0 ? best.value() : Math.max(Iteration.NO_FLOOR, best.value() - request.margin() - 1);
    }

    private List<ScoredMove> askedFor(List<ScoredMove> sorted) {
        ScoredMove best = sorted.get(0);
        return sorted.stream()
                .filter(move -> move == best
                        || move.value() > floorBelow(best)
                        || move.square().isIn(request.required()))
                .toList();
    }
}
