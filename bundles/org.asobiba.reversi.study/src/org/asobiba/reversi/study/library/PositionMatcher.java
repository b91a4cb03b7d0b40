package org.asobiba.reversi.study.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * Tells whether a game reaches one position, in any orientation and by any order of moves.
 *
 * <p>Replaying every game would be too slow, so most are ruled out first. A disc is never lifted: the moves before the
 * position must fall on its occupied squares, and the later ones on its empty squares. And its stable discs must still be
 * there when the game ends. In a set of symmetries, bit {@code i} stands for {@code ORDER.get(i)}.
 */
final class PositionMatcher {
    /** Those that keep the standard start come first, so that a game is opened with it whenever it can be. */
    private static final List<Symmetry> ORDER = Stream.concat(Symmetry.OF_START.stream(), Symmetry.ALL.stream())
            .distinct()
            .toList();

    private static final int SYMMETRIES = ORDER.size();

    private static final int EVERY_SYMMETRY = (1 << SYMMETRIES) - 1;

    /** So many moves on each side of the position rule out nearly every game that does not reach it. */
    private static final int NEAR_MOVES = 6;

    private final int empties;

    /** At {@code i}, the position that symmetry {@code i} turns into the wanted one. */
    private final Position[] images = new Position[SYMMETRIES];

    private final long[] stable = new long[SYMMETRIES];

    /** For each square, the symmetries in whose image it has a disc. */
    private final int[] occupiedIn = new int[Bitboards.SQUARES];

    /** The position's mover must not have to pass. */
    PositionMatcher(Position wanted) {
        empties = wanted.empties();
        for (int i = 0; i < SYMMETRIES; i++) {
            Position image = ORDER.get(i).inverse().apply(wanted);
            images[i] = image;
            stable[i] = StableDiscs.of(image);
            for (Square square : Square.in(image.black() | image.white())) {
                occupiedIn[square.index()] |= 1 << i;
            }
        }
    }

    /** After how many moves a game from this start could be there. It is negative if the start has too many discs. */
    int depth(Position start) {
        return start.empties() - empties;
    }

    /** The first symmetry that turns the game in {@code moves[from..to)} into one that reaches the position. */
    Optional<Symmetry> match(Position start, byte[] moves, int from, int to, long finalBlack) {
        int reached = from + depth(start);
        if (reached < from || reached > to) {
            return Optional.empty();
        }
        // Most games begin on much the same squares, so the moves nearest the position tell the most.
        int near = Math.max(from, reached - NEAR_MOVES);
        int possible = allOccupied(moves, near, reached) & allEmpty(moves, reached, Math.min(to, reached + NEAR_MOVES));
        if (possible == 0) {
            return Optional.empty();
        }
        possible = keepingStableDiscs(possible, finalBlack);
        return possible == 0 || (possible & allOccupied(moves, from, near)) == 0
                ? Optional.empty()
                : symmetryOf(replay(start, moves, from, reached));
    }

    private int allOccupied(byte[] moves, int from, int to) {
        int symmetries = EVERY_SYMMETRY;
        for (int at = from; at < to; at++) {
            symmetries &= occupiedIn[moves[at]];
        }
        return symmetries;
    }

    private int allEmpty(byte[] moves, int from, int to) {
        int symmetries = EVERY_SYMMETRY;
        for (int at = from; at < to; at++) {
            symmetries &= ~occupiedIn[moves[at]];
        }
        return symmetries;
    }

    private int keepingStableDiscs(int symmetries, long finalBlack) {
        int kept = 0;
        for (int rest = symmetries; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            kept |= ((finalBlack ^ images[i].black()) & stable[i]) == 0 ? 1 << i : 0;
        }
        return kept;
    }

    private Optional<Symmetry> symmetryOf(Position reached) {
        for (int i = 0; i < SYMMETRIES; i++) {
            Position image = images[i];
            if (image.black() == reached.black()
                    && image.white() == reached.white()
                    && (image.toMove() == reached.toMove() || image.isOver())) {
                return Optional.of(ORDER.get(i));
            }
        }
        return Optional.empty();
    }

    private static Position replay(Position start, byte[] moves, int from, int to) {
        Position position = start.passIfForced();
        for (int at = from; at < to; at++) {
            position = position.play(Square.of(moves[at])).passIfForced();
        }
        return position;
    }
}
