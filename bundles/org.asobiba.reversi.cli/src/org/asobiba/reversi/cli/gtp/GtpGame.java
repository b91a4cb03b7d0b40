package org.asobiba.reversi.cli.gtp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** The game that a controller builds up. Some controllers send passes and some leave them out, and both work. */
final class GtpGame {
    /** The position before each move or pass that was sent, so that one undo takes back one command. */
    private final Deque<Position> earlier = new ArrayDeque<>();

    private Position position = Position.START;

    Position position() {
        return position;
    }

    void clear() {
        earlier.clear();
        position = Position.START;
    }

    /** The position with this colour to move, unless that would skip a move of its opponent. */
    Position turnOf(DiscColour colour) {
        if (position.toMove() != colour && position.moveMask() != 0) {
            throw new GtpFailure("illegal move: the other side is to move");
        }
        return position.withTurn(colour);
    }

    /** Plays on a square, or passes if there is none. */
    void play(DiscColour colour, Optional<Square> move) {
        Position turn = turnOf(colour);
        if (!move.map(turn::isLegal).orElse(turn.moveMask() == 0)) {
            throw new GtpFailure("illegal move");
        }
        earlier.push(position);
        position = move.map(turn::play).orElse(turn.withTurn(colour.opponent()));
    }

    void undo() {
        if (earlier.isEmpty()) {
            throw new GtpFailure("cannot undo");
        }
        position = earlier.pop();
    }
}
