package org.asobiba.reversi.engine;

import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/**
 * The verdict on one move of a game.
 *
 * @param index its place in the list of moves, from 0; passes are not counted
 * @param position the position before it, with its player to move
 * @param played the move and its value for that player
 * @param best the best move found, which is {@code played} if none is better
 * @param mistake whether it is one of the game's worst moves, as confirmed by the top level's own search
 */
public record ReviewedMove(int index, Position position, MoveValue played, MoveValue best, boolean mistake) {
    /** Who played it. */
    public DiscColour mover() {
        return position.toMove();
    }

    /** How many discs it gave up: 0 for a best move. */
    public double discsLost() {
        return best.discs() - played.discs();
    }

    /** Black's expected final lead after the move, which is what the graph shows. */
    public double blackLead() {
        return mover() == DiscColour.BLACK ? played.discs() : 0 - played.discs();
    }
}
