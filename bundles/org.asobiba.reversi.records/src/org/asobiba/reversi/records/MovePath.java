package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.Square;

/**
 * A place in a {@link GameTree}: the moves that lead to it, without passes. It stays valid when variations are added,
 * reordered or deleted elsewhere.
 *
 * @param moves the discs placed, in order
 */
public record MovePath(List<Square> moves) {
    /** The start, before any move. */
    public static final MovePath ROOT = new MovePath(List.of());

    /** Keeps its own copy of the moves. */
    public MovePath {
        moves = List.copyOf(moves);
    }

    /** The reverse of {@link #toString()}, or nothing if the text is not a row of squares. */
    public static Optional<MovePath> parse(String squares) {
        List<Square> moves = new ArrayList<>();
        for (int at = 0; at + 2 <= squares.length(); at += 2) {
            Square.parse(squares.substring(at, at + 2)).ifPresent(moves::add);
        }
        return 2 * moves.size() == squares.length() ? Optional.of(new MovePath(moves)) : Optional.empty();
    }

    /** How many moves it has. */
    public int length() {
        return moves.size();
    }

    /** Whether it has no move. */
    public boolean isRoot() {
        return moves.isEmpty();
    }

    /** Its last move. The root has none. */
    public Optional<Square> last() {
        return isRoot() ? Optional.empty() : Optional.of(moves.get(length() - 1));
    }

    /** One move further. */
    public MovePath then(Square move) {
        List<Square> longer = new ArrayList<>(moves);
        longer.add(move);
        return new MovePath(longer);
    }

    /** One move back. The root is its own parent. */
    public MovePath parent() {
        return first(Math.max(0, length() - 1));
    }

    /** Its first so many moves. */
    public MovePath first(int count) {
        return new MovePath(moves.subList(0, count));
    }

    /** Whether it is that path, or passes through it. */
    public boolean startsWith(MovePath other) {
        return length() >= other.length() && moves.subList(0, other.length()).equals(other.moves);
    }

    /** The moves as {@code f5d6c3}. */
    @Override
    public String toString() {
        return moves.stream().map(Square::toString).collect(Collectors.joining());
    }
}
