package org.asobiba.reversi.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.MovePath;

/**
 * The engine's verdicts on one line of a study.
 *
 * @param verdicts on its first so many moves
 * @param finished whether no verdict will be added or changed
 */
public record GameReview(MovePath line, List<ReviewedMove> verdicts, boolean finished) {
    /** No review has been asked for. */
    public static final GameReview NONE = new GameReview(MovePath.ROOT, List.of(), true);

    /** Keeps its own copy of the verdicts. */
    public GameReview {
        verdicts = List.copyOf(verdicts);
    }

    /** A review that has yet to begin. */
    public static GameReview of(MovePath line) {
        return new GameReview(line, List.of(), line.isRoot());
    }

    /** With the next verdict, or with one that replaces an earlier. */
    public GameReview with(ReviewedMove verdict) {
        List<ReviewedMove> all = new ArrayList<>(verdicts);
        if (verdict.index() < all.size()) {
            all.set(verdict.index(), verdict);
        } else {
            all.add(verdict);
        }
        return new GameReview(line, all, finished);
    }

    /** The verdict on the last move of a path, if that is on the reviewed line and has been judged. */
    public Optional<ReviewedMove> verdict(MovePath path) {
        return !path.isRoot() && path.length() <= verdicts.size() && line.startsWith(path)
                ? Optional.of(verdicts.get(path.length() - 1))
                : Optional.empty();
    }

    /** How many moves of the reviewed line lead to a place, or to where its variation leaves that line. */
    public int movesTo(MovePath place) {
        return Study.sharedMoves(place, line);
    }

    /** The marked moves, in the order of play. */
    public List<ReviewedMove> mistakes() {
        return verdicts.stream().filter(ReviewedMove::mistake).toList();
    }

    /** The first mistake from a move on, counted from 0, going round to the first after the last. */
    public Optional<ReviewedMove> mistakeFrom(int index) {
        return mistakes().stream()
                .filter(move -> move.index() >= index)
                .findFirst()
                .or(() -> mistakes().stream().findFirst());
    }

    /** The sum of a side's losses, each in whole discs as it is shown. */
    public int totalLoss(DiscColour side) {
        return verdicts.stream()
                .filter(move -> move.mover() == side)
                .mapToInt(ReviewedMove::wholeDiscsLost)
                .sum();
    }

    /** Black's expected lead in each position from the start, as far as that is known. */
    public List<Double> leads() {
        Stream<Double> start = verdicts.stream()
                .limit(1)
                .map(first -> first.mover() == DiscColour.BLACK
                        ? first.best().discs()
                        : -first.best().discs());
        return Stream.concat(start, verdicts.stream().map(ReviewedMove::blackLead))
                .toList();
    }

    GameReview upTo(int moves) {
        return moves == line.length()
                ? this
                : new GameReview(
                        line.first(moves),
                        verdicts.subList(0, Math.min(moves, verdicts.size())),
                        finished || moves == 0);
    }

    GameReview transformed(Symmetry symmetry) {
        return new GameReview(
                Study.image(line, symmetry),
                verdicts.stream().map(verdict -> verdict.transformed(symmetry)).toList(),
                finished);
    }
}
