package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A legal game, finished or not. A lone position is a game without moves.
 *
 * @param start the first position, which need not be the standard one
 * @param moves the discs placed, in order; passes are forced, so they are left out
 * @param details who played, where and when
 */
public record GameRecord(Position start, List<Square> moves, RecordDetails details) {
    /** Refuses an illegal move with an {@link IllegalArgumentException}. */
    public GameRecord {
        moves = List.copyOf(moves);
        after(start, moves);
    }

    /** The position after the last move. Its mover may have to pass. */
    public Position end() {
        return after(start, moves);
    }

    /** Whether the game was played to its end. */
    public boolean isOver() {
        return end().isOver();
    }

    /** Every turn up to the last move, with the passes put back. */
    public List<Ply> plies() {
        List<Ply> plies = new ArrayList<>();
        Position position = start;
        for (Square move : moves) {
            if (position.mustPass()) {
                plies.add(new Ply(position, Optional.empty()));
                position = position.pass();
            }
            plies.add(new Ply(position, Optional.of(move)));
            position = position.play(move);
        }
        return List.copyOf(plies);
    }

    private static Position after(Position start, List<Square> moves) {
        Position position = start;
        for (Square move : moves) {
            position = position.passIfForced().play(move);
        }
        return position;
    }
}
