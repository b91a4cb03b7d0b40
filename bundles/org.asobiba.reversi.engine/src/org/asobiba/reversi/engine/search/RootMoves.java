package org.asobiba.reversi.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.reversi.model.board.Square;

/** The moves of the position being searched, in the order of the latest pass, and the best answer so far. */
final class RootMoves {
    private static final Comparator<Scored> BEST_FIRST =
            Comparator.comparingInt(Scored::value).reversed();

    private final Question question;
    private final Consumer<Scored> superseded;

    /** Every allowed move, with the last value found for it. */
    private List<Scored> order;

    private List<Scored> answer = List.of();

    RootMoves(Question question, Consumer<Scored> superseded) {
        this.superseded = superseded;
        this.question = question;
        order = Square.in(question.allowed()).stream()
                .map(square -> new Scored(square, 0, false))
                .toList();
    }

    /** The moves that were asked for, best first. */
    List<Scored> answer() {
        return answer;
    }

    /** Gives every move a value, as a first order. */
    void valueAll(Pass pass) {
        order = order.stream()
                .map(move -> value(pass, move, Pass.NO_FLOOR))
                .sorted(BEST_FIRST)
                .toList();
        answer = askedFor(order);
    }

    /** Runs a deeper pass. If the budget ends it, the earlier answer stands unless a better move was proved. */
    void improve(Pass pass) {
        List<Scored> valued = new ArrayList<>();
        List<Scored> refuted = new ArrayList<>();
        for (Scored move : order) {
            int floor = valued.isEmpty() || move.square().isIn(question.required())
                    ? Pass.NO_FLOOR
                    : floorBelow(valued.get(0));
            Scored result = value(pass, move, floor);
            if (result.value() <= floor) {
                refuted.add(move);
                continue;
            }
            valued.add(result);
            valued.sort(BEST_FIRST);
            if (question.margin() == 0 && question.required() == 0) {
                Scored leader = valued.get(0);
                replaceAnswer(List.of(new Scored(leader.square(), leader.value(), false)));
            }
        }
        replaceAnswer(askedFor(valued));
        valued.addAll(refuted);
        order = valued;
    }

    private void replaceAnswer(List<Scored> better) {
        answer.forEach(superseded);
        answer = better;
    }

    private Scored value(Pass pass, Scored move, int floor) {
        long own = question.position().own();
        long other = question.position().other();
        int value = pass.value(own, other, move.square().index(), floor, move.value());
        return new Scored(move.square(), value, pass.isExact());
    }

    /** With no margin a tie is of no interest, and is cheaper to leave unproved. */
    private int floorBelow(Scored best) {
        return question.margin() == 0 ? best.value() : Math.max(Pass.NO_FLOOR, best.value() - question.margin() - 1);
    }

    private List<Scored> askedFor(List<Scored> sorted) {
        Scored best = sorted.get(0);
        return sorted.stream()
                .filter(move -> move == best
                        || move.value() > floorBelow(best)
                        || move.square().isIn(question.required()))
                .toList();
    }
}
