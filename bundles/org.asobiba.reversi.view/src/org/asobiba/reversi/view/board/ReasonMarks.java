package org.asobiba.reversi.view.board;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.Continuation;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Shows a reason on the board. Paint it over the discs. */
public final class ReasonMarks {
    private ReasonMarks() {}

    /** Frames the reason's squares, and numbers the moves of its line after the first, on the board before that move. */
    public static void paint(Surface surface, Grid grid, Position position, Reason reason) {
        frame(surface, grid, reason.squares());
        Continuation line = new Continuation(position, reason.line());
        for (int index = 1; index < line.length(); index++) {
            boolean black = line.before(index).toMove() == DiscColour.BLACK;
            Box disc = grid.box(line.at(index).index()).scaled(0.52);
            surface.fill(Shape.oval(disc), black ? Tint.BLACK : Tint.WHITE);
            surface.write(
                    Text.of(index + 1),
                    disc,
                    Lettering.of(disc.size() * 0.62, black ? Tint.WHITE : Tint.BLACK)
                            .bold());
        }
    }

    /** Frames the squares of a bitboard. */
    public static void frame(Surface surface, Grid grid, long squares) {
        for (Square square : Square.in(squares)) {
            surface.sprite(ReasonMarks.class, grid.box(square.index()), (sprite, box) -> {
                Shape frame = Shape.rounded(box.scaled(0.88), box.size() * 0.12);
                sprite.stroke(frame, Tint.BLACK.faded(0.45), box.size() * 0.09);
                sprite.stroke(frame, Tint.CYAN, box.size() * 0.055);
            });
        }
    }

    /** What a screen reader is told of a square, if it is among the framed ones. */
    public static Text note(long squares, Square square) {
        return square.isIn(squares) ? Messages.beside(ReasonMarks.class).text("marked") : Text.NONE;
    }
}
