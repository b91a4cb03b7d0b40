package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;

/**
 * What a search is to find out. Only the best move gets a value, unless more are asked for, as each costs time.
 *
 * @param position where to move
 * @param allowed the bitboard of the legal moves to choose from
 * @param margin moves that are within so many eighths of a disc of the best get a value too
 * @param required the bitboard of moves that get a value however bad they are
 */
public record SearchRequest(Position position, long allowed, int margin, long required) {
    /** Asks for the best of all legal moves. */
    public static SearchRequest bestMove(Position position) {
        return new SearchRequest(position, position.moveMask(), 0, 0);
    }

    /** The same, among these moves only. */
    public SearchRequest among(long moves) {
        return new SearchRequest(position, allowed & moves, margin, required);
    }

    /** The same, with a value for each move that loses no more than this. */
    public SearchRequest within(int discs) {
        return new SearchRequest(position, allowed, Math.min(discs, 2 * Bitboards.SQUARES) * Weights.DISC, required);
    }

    /** The same, with a value for each of these moves. */
    public SearchRequest valuing(long moves) {
        return new SearchRequest(position, allowed, margin, moves);
    }
}
