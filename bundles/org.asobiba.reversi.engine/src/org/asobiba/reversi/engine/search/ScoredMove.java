package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Square;

/**
 * A move that a search has valued.
 *
 * @param square the move
 * @param value the mover's final lead after it, in eighths of a disc
 * @param exact whether that is the result of perfect play
 */
public record ScoredMove(Square square, int value, boolean exact) {
    /** The value in discs. */
    public double discs() {
        return (double) value / Weights.DISC;
    }
}
