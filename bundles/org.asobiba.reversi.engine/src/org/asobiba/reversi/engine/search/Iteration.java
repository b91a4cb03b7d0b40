package org.asobiba.reversi.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** One step of iterative deepening: a way to value the moves of the root position, in eighths of a disc. */
sealed interface Iteration {
    /** A floor below every value. */
    int NO_FLOOR = -MidgameSearch.INFINITY;

    /** The move's value if that is above {@code floor}, or else a bound no higher. The guess only saves time. */
    int value(long own, long other, int square, int floor, int guess);

    /** How many plies it looks ahead, the move itself included. */
    int depth();

    /** Whether the values are the results of perfect play. */
    boolean isExact();

    /** The move that this iteration expects where the mover's value is known, if it has found one. */
    Optional<Square> expected(Position position, int value);

    /** A move that has just been valued, and the play that is expected after it. Passes are left out. */
    default List<Square> line(Position root, Square move, int value) {
        List<Square> line = new ArrayList<>();
        Position position = root;
        Optional<Square> next = Optional.of(move);
        while (next.isPresent()) {
            line.add(next.get());
            position = position.play(next.get()).passIfForced();
            next = line.size() == depth() || position.isOver()
                    ? Optional.empty()
                    : expected(position, position.toMove() == root.toMove() ? value : -value);
        }
        return List.copyOf(line);
    }

    /** A search of so many plies. */
    record ToDepth(SearchTeam team, int depth) implements Iteration {
        private static final int ASPIRATION = 2 * Weights.DISC;

        /** A smaller search is over before another thread could join in. */
        private static final int SHARED_DEPTH = 9;

        @Override
        public int value(long own, long other, int square, int floor, int guess) {
            int alpha = floor == NO_FLOOR ? Math.max(floor, guess - ASPIRATION) : floor;
            int beta = floor == NO_FLOOR ? guess + ASPIRATION : floor + 1;
            for (int widening = ASPIRATION; ; widening *= 2) {
                int value = search(own, other, square, alpha, beta);
                if (value >= beta) {
                    beta = Math.min(MidgameSearch.INFINITY, value + widening);
                } else if (value <= alpha && alpha > floor) {
                    alpha = Math.max(floor, value - widening);
                } else {
                    return value;
                }
            }
        }

        @Override
        public boolean isExact() {
            return false;
        }

        @Override
        public Optional<Square> expected(Position position, int value) {
            int square = team.caller().midgame().knownMove(position.own(), position.other());
            return square == TranspositionTable.NO_MOVE ? Optional.empty() : Optional.of(Square.of(square));
        }

        private int search(long own, long other, int square, int alpha, int beta) {
            long flips = Bitboards.flips(own, other, square);
            return team.ask(depth >= SHARED_DEPTH, worker -> {
                worker.midgame().enter(own, other);
                return worker.midgame().afterMove(own, other, square, flips, alpha, beta, depth - 1);
            });
        }
    }

    /** A search to the end of the game, which closes in on the lead by asking whether it is above one number. */
    record ToEnd(SearchTeam team, int depth, Confidence confidence) implements Iteration {
        private static final int SHARED_EMPTIES = 18;

        @Override
        public int value(long own, long other, int square, int floor, int guess) {
            int lead = LeadFinder.find(
                    Math.floorDiv(floor, Weights.DISC),
                    Math.floorDiv(floor == NO_FLOOR ? guess : floor, Weights.DISC),
                    line -> bound(own, other, square, line - 1));
            return lead * Weights.DISC;
        }

        @Override
        public boolean isExact() {
            return confidence == Confidence.EXACT;
        }

        @Override
        public Optional<Square> expected(Position position, int value) {
            int lead = value / Weights.DISC;
            int known = team.caller().endgame().knownMove(position.own(), position.other());
            return position.legalMoves().stream()
                    .sorted(Comparator.comparing(square -> square.index() != known))
                    .filter(square -> bound(position.own(), position.other(), square.index(), lead - 2) >= lead)
                    .findFirst();
        }

        /** A bound on the lead after a move, on the side of the even number {@code alpha} on which the lead lies. */
        private int bound(long own, long other, int square, int alpha) {
            long flips = Bitboards.flips(own, other, square);
            return team.ask(
                    Bitboards.empties(own, other) >= SHARED_EMPTIES,
                    worker -> worker.endgame().afterMove(own, other, square, flips, alpha, confidence));
        }
    }
}
