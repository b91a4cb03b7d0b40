package org.asobiba.reversi.school.drills;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;

/**
 * How far a drill has come. The named line counts in any orientation. After it, a move is in the book if it stays on
 * the way to a named opening, or is one of the engine's book moves.
 *
 * @param book gives the bitboard of the engine's book moves in a position
 * @param moves all that have been played, from the standard start
 */
public record OpeningDrill(Opening opening, DiscColour learner, ToLongFunction<Position> book, List<Square> moves) {
    private static final Set<Position> ON_NAMED_LINES = Openings.all().stream()
            .flatMap(named ->
                    IntStream.rangeClosed(1, named.moves().size()).mapToObj(count -> canonicalAfter(named, count)))
            .collect(Collectors.toSet());

    /** A drill before its first move. */
    public OpeningDrill(Opening opening, DiscColour learner, ToLongFunction<Position> book) {
        this(opening, learner, book, List.of());
    }

    /** The same with the engine's own book, which this reads, so keep it off the UI thread. */
    public static OpeningDrill prepared(Opening opening, DiscColour learner) {
        OpeningBook.moves(opening.end());
        return new OpeningDrill(
                opening,
                learner,
                position -> OpeningBook.moves(position).stream()
                        .mapToLong(move -> move.square().bit())
                        .sum());
    }

    /** The position now. */
    public Position position() {
        return positionAfter(moves);
    }

    /** Whether the named line still has a move to come. */
    public boolean isInLine() {
        return moves.size() < opening.moves().size();
    }

    /** The bitboard of the moves with which the drill goes on. It is empty once the book has run out. */
    public long expected() {
        if (isInLine()) {
            return leadingTo(canonicalAfter(opening, moves.size() + 1)::equals);
        }
        return leadingTo(ON_NAMED_LINES::contains) | book.applyAsLong(position());
    }

    /** One of the {@link #expected} moves, for the computer or a hint: the line's own square if that is among them. */
    public Optional<Square> suggestion(Dice dice) {
        List<Square> expected = Square.in(expected());
        return opening.moves().stream()
                .skip(moves.size())
                .limit(1)
                .filter(expected::contains)
                .findFirst()
                .or(() -> dice.pick(expected));
    }

    /** The drill after a legal move. */
    public OpeningDrill play(Square move) {
        return new OpeningDrill(
                opening,
                learner,
                book,
                Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    /** The first named opening that passes through the position after a legal move, if any does. */
    public Optional<Opening> openingAfter(Square move) {
        Position after = Symmetry.canonical(position().play(move));
        int count = moves.size() + 1;
        return Openings.all().stream()
                .filter(named -> named.moves().size() >= count
                        && canonicalAfter(named, count).equals(after))
                .min(Comparator.comparingInt(named -> named.moves().size()));
    }

    private long leadingTo(Predicate<Position> wanted) {
        Position position = position();
        return position.legalMoves().stream()
                .filter(move -> wanted.test(Symmetry.canonical(position.play(move))))
                .mapToLong(Square::bit)
                .sum();
    }

    private static Position canonicalAfter(Opening named, int count) {
        return Symmetry.canonical(positionAfter(named.moves().subList(0, count)));
    }

    private static Position positionAfter(List<Square> moves) {
        Position position = Position.START;
        for (Square move : moves) {
            position = position.play(move).passIfForced();
        }
        return position;
    }
}
