package org.asobiba.reversi.engine;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * The verdict on one move of a game.
 *
 * @param index its place in the list of moves, from 0; passes are not counted
 * @param position the position before it, with its player to move
 * @param played the move and its value for that player
 * @param best the best move found, which is {@code played} if none is better
 * @param mistake whether it is marked: it changes the result, or it is one of the game's worst moves
 */
public record ReviewedMove(int index, Position position, MoveValue played, MoveValue best, boolean mistake) {
    /** Two results lie at least this far apart. Estimates that are closer may straddle a draw by chance. */
    private static final int LEAST_RESULT_GAP = 2;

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

    /** The same as it is shown. */
    public int wholeDiscsLost() {
        return (int) Math.round(discsLost());
    }

    /** Whether both values are the results of perfect play. */
    public boolean isExact() {
        return played.exact() && best.exact();
    }

    /** Whether it turns a win into a draw or a loss, or a draw into a loss. That is certain only if it {@link #isExact}. */
    public boolean worsensResult() {
        return result(played) < result(best) && discsLost() >= LEAST_RESULT_GAP;
    }

    /** A sentence on what a mistake did to the result, or nothing. */
    public Text resultChange() {
        if (!mistake || !worsensResult()) {
            return Text.NONE;
        }
        Messages messages = Messages.beside(ReviewedMove.class);
        String change = result(best) == 0 ? "draw-to-loss" : result(played) == 0 ? "win-to-draw" : "win-to-loss";
        return messages.text(isExact() ? "result.exact" : "result.about", messages.text(change));
    }

    /** The same verdict on a turned or mirrored board. */
    public ReviewedMove transformed(Symmetry symmetry) {
        return new ReviewedMove(
                index, symmetry.apply(position), image(played, symmetry), image(best, symmetry), mistake);
    }

    ReviewedMove markedIf(boolean marked) {
        return new ReviewedMove(index, position, played, best, marked);
    }

    /** 1 if a move wins, 0 if it draws and -1 if it loses. A final lead is even, so an estimate counts as the nearest such. */
    private static int result(MoveValue value) {
        return Math.abs(value.discs()) < 1 ? 0 : (int) Math.signum(value.discs());
    }

    private static MoveValue image(MoveValue value, Symmetry symmetry) {
        return new MoveValue(symmetry.apply(value.square()), value.discs(), value.exact());
    }
}
