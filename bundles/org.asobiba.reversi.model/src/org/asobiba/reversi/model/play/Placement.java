package org.asobiba.reversi.model.play;

import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** A legal move, with the position in which it was made. */
public record Placement(Position before, Square square) {
    /** Refuses an illegal move. */
    public Placement {
        if (!before.isLegal(square)) {
            throw new IllegalArgumentException(before.toMove() + " cannot play " + square);
        }
    }

    /** Why the side to move may not play on a square, if it may not. */
    public static Optional<Text> objectionTo(Position position, Square square) {
        if (position.isLegal(square)) {
            return Optional.empty();
        }
        String key = position.at(square).isPresent() ? "taken" : "flips-nothing";
        return Optional.of(Messages.beside(Placement.class).text(key, Text.of(square)));
    }

    /** Who moved. */
    public DiscColour colour() {
        return before.toMove();
    }

    /** The position after it, and after the opponent's pass if that is forced. */
    public Position after() {
        return before.play(square).passIfForced();
    }

    /** Whether it leaves the opponent with no move in a game that goes on. */
    public boolean forcesPass() {
        return before.play(square).mustPass();
    }
}
