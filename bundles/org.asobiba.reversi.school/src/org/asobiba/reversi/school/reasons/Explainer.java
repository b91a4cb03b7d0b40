package org.asobiba.reversi.school.reasons;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** What the search for a good move's reason and that for a mistake's share. */
abstract class Explainer {
    /** A beginner cannot follow a longer line than this. */
    static final int HORIZON = 8;

    /** With more empty squares than this, having few discs on the frontier matters more than the count. */
    static final int MIDGAME_EMPTIES = 16;

    /** The fewest stable discs that are worth a mention. */
    static final int MIN_STABLE = 3;

    /** Who plays last in a larger region than this is too far off to be seen. */
    private static final int MAX_REGION = 5;

    final Continuation line;
    final Position position;
    final Square move;
    final DiscColour mover;
    final DiscColour opponent;

    Explainer(Continuation line) {
        this.line = line;
        position = line.start();
        move = line.move();
        mover = position.toMove();
        opponent = mover.opponent();
    }

    /** The ways to find a fact, the most telling first. */
    abstract Stream<Supplier<Optional<Reason>>> finders();

    /** The reason to give if there is no fact. */
    abstract Reason lineOnly();

    final Reason reason() {
        return firstOf(finders()).orElseGet(this::lineOnly);
    }

    static Optional<Reason> firstOf(Stream<Supplier<Optional<Reason>>> finders) {
        return finders.map(Supplier::get).flatMap(Optional::stream).findFirst();
    }

    /** A message whose first three arguments are the move, the mover and the opponent. */
    final Text words(String key, Object... more) {
        Stream<Object> common = Stream.of(move, Reasons.name(mover), Reasons.name(opponent));
        return Reasons.MESSAGES.text(key, Stream.concat(common, Stream.of(more)).toArray());
    }

    /** A fact that rests on the first so many moves of the line. */
    final Optional<Reason> fact(Motif motif, long squares, int moves, String key, Object... more) {
        return Optional.of(new Reason.Fact(motif, words(key, more), squares, line.first(moves)));
    }

    /** The line in words, with the final count if it reaches the end of the game within the horizon. */
    final Reason shownLine(String key, Object... more) {
        List<Square> shown = line.first(HORIZON);
        Text moves = Text.join(" ", shown.stream().map(Text::of).toList());
        Position end = line.before(shown.size());
        Text ending = end.isOver() ? words("ending", end.officialCount(mover), end.officialCount(opponent)) : Text.NONE;
        return new Reason.LineOnly(
                words(
                        key,
                        Stream.concat(Stream.of(moves, ending), Stream.of(more)).toArray()),
                shown);
    }

    /** The region of empty squares around this one, or none if it is large or the only one. */
    final long smallRegion(Square square) {
        long region = Areas.region(position, square);
        return Long.bitCount(region) <= MAX_REGION && region != Areas.empty(position) ? region : 0;
    }
}
