package org.asobiba.reversi.records;

import java.util.List;
import org.asobiba.reversi.model.board.Position;

/**
 * Moves that stand together on a line, with no prose between them.
 *
 * @param moves its squares and passes, misspelt ones included
 * @param number the number with which it starts its line, or 0
 * @param joined whether it has moves with no space between them, as in {@code f5d6}
 * @param proseBefore whether words precede it on its line
 * @param proseAfter whether words follow it on its line
 */
record MoveRun(List<String> moves, int number, boolean joined, boolean proseBefore, boolean proseAfter) {
    /** How many discs it places, or is meant to. */
    int size() {
        int size = 0;
        for (String move : moves) {
            size += MoveLine.isSquare(move) || !Replayer.isPass(move) ? 1 : 0;
        }
        return size;
    }

    /** How many of them can be played from a position. */
    int legalFrom(Position position) {
        return MoveLine.legalFrom(position, moves);
    }

    /** Whether it must be meant as moves, and not as words in a sentence that look like squares. */
    boolean isSurelyMoves() {
        if (!proseBefore && !proseAfter || joined && moves.stream().allMatch(MoveLine::isSquare)) {
            return true;
        }
        boolean telling = size() >= MoveLine.TELLING || size() > 1 && !(proseBefore && proseAfter) || number == 1;
        return telling && MoveLine.opensGame(moves);
    }
}
