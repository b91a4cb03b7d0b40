package org.asobiba.reversi.study;

import java.util.List;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Square;

/** The values of a position's moves, best first, at one depth. */
public record Analysis(List<MoveValue> moves, int depth, List<Square> bestLine) {
    /** The best move. */
    public MoveValue best() {
        return moves.get(0);
    }
    /** Whether no search can change it. */
    public boolean isExact() {
        return moves.stream().allMatch(MoveValue::exact);
    }
}
