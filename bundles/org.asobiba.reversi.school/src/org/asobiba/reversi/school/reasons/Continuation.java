package org.asobiba.reversi.school.reasons;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** A position and some moves played out from it. Moves count from 0, and passes are not among them. */
public final class Continuation {
    private final List<Square> moves;

    /** The position before each move and after the last, with any forced pass made. */
    private final List<Position> positions = new ArrayList<>();

    /** Plays at least one move. An illegal one is an {@link IllegalArgumentException}. */
    public Continuation(Position start, List<Square> moves) {
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("A line has at least one move");
        }
        this.moves = List.copyOf(moves);
        positions.add(start);
        moves.forEach(move -> positions.add(end().play(move).passIfForced()));
    }

    /** The position before the first move. */
    public Position start() {
        return before(0);
    }

    /** The position after the last move. */
    public Position end() {
        return positions.get(positions.size() - 1);
    }

    /** The first move. */
    public Square move() {
        return moves.get(0);
    }

    /** How many moves it has. */
    public int length() {
        return moves.size();
    }

    /** The move with this number. */
    public Square at(int index) {
        return moves.get(index);
    }

    /** The position in which the move with this number is played. */
    public Position before(int index) {
        return positions.get(index);
    }

    /** Whether the move with this number leaves the other side without a move, while the game goes on. */
    public boolean forcesPass(int index) {
        return before(index).play(at(index)).mustPass();
    }

    /** The number of the first move by which a colour takes one of these squares. */
    public OptionalInt firstOn(long squares, DiscColour colour) {
        return IntStream.range(0, length())
                .filter(index -> at(index).isIn(squares) && before(index).toMove() == colour)
                .findFirst();
    }

    /** The number of the move by which a colour fills the last of these empty squares, if it is that colour that does. */
    public OptionalInt lastIn(long region, DiscColour colour) {
        return IntStream.range(0, length())
                .filter(index -> at(index).isIn(region) && (Areas.empty(before(index + 1)) & region) == 0)
                .filter(index -> before(index).toMove() == colour)
                .findFirst();
    }

    /** The opponent's legal moves after the first move. */
    long replies() {
        return start().play(move()).moveMask();
    }

    /** Whether the second move is known, and is the opponent's. */
    boolean hasReply() {
        return length() > 1 && replies() != 0;
    }

    /** All its moves. */
    public List<Square> moves() {
        return moves;
    }

    /** Its first so many moves, or all if it has fewer. */
    public List<Square> first(int count) {
        return moves.subList(0, Math.min(count, length()));
    }
}
