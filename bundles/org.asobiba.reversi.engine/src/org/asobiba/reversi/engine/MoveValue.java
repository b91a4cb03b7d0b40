package org.asobiba.reversi.engine;

import java.util.List;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.model.board.Square;

/**
 * What a move is worth.
 *
 * @param square the move
 * @param discs the lead with which the mover should finish after it; negative for a loss
 * @param exact whether that is the result of perfect play, and so a whole even number, or else an estimate
 */
public record MoveValue(Square square, double discs, boolean exact) {
    static MoveValue of(ScoredMove move) {
        return new MoveValue(move.square(), move.discs(), move.exact());
    }

    static List<MoveValue> allOf(List<ScoredMove> moves) {
        return moves.stream().map(MoveValue::of).toList();
    }
}
