package org.asobiba.reversi.school.puzzles;

import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.Reason;

/** A position to solve on the board. Its searches block for up to a second or two, so keep them off the UI thread. */
public interface Challenge {
    /** Where it begins, with the solver to move. */
    Position position();

    /** The move that led there, if it is known. */
    Optional<Square> lastMove();

    /** Judges a legal move, at the start or wherever an earlier {@link Judgement.Kind#GO_ON} has led. */
    Judgement judge(Position now, Square move);

    /** A right move, as the first of the reason's line, and why. */
    Reason hint(Position now);
}
