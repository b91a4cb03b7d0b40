package org.asobiba.reversi.school.mistakes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/** A position in which a person played one move and another was clearly better. */
public record OwnMistake(Position position, Optional<Square> lastMove, Square played, Square best) {
    /** Refuses moves that are illegal or the same. */
    public OwnMistake {
        if (!position.isLegal(played) || !position.isLegal(best) || played == best) {
            throw new IllegalArgumentException("Not two legal moves: " + played + ", " + best);
        }
    }

    /** Every move by these colours that a review has marked, in the order of the game. */
    public static List<OwnMistake> in(List<ReviewedMove> review, Set<DiscColour> colours) {
        return review.stream()
                .filter(move -> move.mistake() && colours.contains(move.mover()))
                .map(move -> new OwnMistake(
                        move.position(),
                        moveBefore(move, review),
                        move.played().square(),
                        move.best().square()))
                .toList();
    }

    /** The same for two that differ only in how the board is turned, or in the wrong move that was tried. */
    Position key() {
        return Symmetry.canonical(position);
    }

    private static Optional<Square> moveBefore(ReviewedMove move, List<ReviewedMove> review) {
        return review.stream()
                .filter(earlier -> earlier.index() == move.index() - 1)
                .map(earlier -> earlier.played().square())
                .findFirst();
    }
}
