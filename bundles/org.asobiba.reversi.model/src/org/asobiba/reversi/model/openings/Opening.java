package org.asobiba.reversi.model.openings;

import java.util.List;
import java.util.stream.Collectors;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A well-known line from the standard start.
 *
 * @param id such as {@code rose-bill}, the same in every language and release
 * @param moves from f5, with no pass among them
 */
public record Opening(String id, List<Square> moves) {
    private static final Messages NAMES = Messages.beside(Opening.class);

    /** Copies the moves. */
    public Opening {
        moves = List.copyOf(moves);
    }

    /** Such as "Tiger" or 虎定石. */
    public Text name() {
        return NAMES.text(id);
    }

    /** The moves, as in {@code f5d6c3d3c4}. */
    public String transcript() {
        return moves.stream().map(Square::toString).collect(Collectors.joining());
    }

    /** The position that bears the name. */
    public Position end() {
        Position position = Position.START;
        for (Square move : moves) {
            position = position.play(move);
        }
        return position;
    }
}
