package org.asobiba.reversi.view.realtime;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.view.board.Cloth;
import org.asobiba.reversi.view.board.Disc;
import org.asobiba.reversi.view.board.Discs;
import org.asobiba.reversi.view.board.Flashes;
import org.asobiba.reversi.view.board.Mark;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** Paints a real-time game. */
final class RealtimePainter implements Painter<RealtimeBoard, Placement> {
    private final Discs discs;
    private final SquareEntry entry;
    private final Flashes flashes;
    private final Hands hands;
    private final BooleanSupplier still;

    RealtimePainter(Table<Square, RealtimeBoard> table, SquareEntry entry, Flashes flashes, Hands hands) {
        this.hands = hands;
        still = table::reducesMotion;
        discs = new Discs(table::animate);
        this.entry = entry;
        this.flashes = flashes;
    }

    @Override
    public Grid layout(RealtimeBoard board, Box area) {
        return Cloth.fit(area);
    }

    @Override
    public void animate(Placement move) {
        hands.release(move.colour());
        discs.change(move.before(), move.after());
    }

    @Override
    public void paint(Surface surface, Scene<RealtimeBoard> scene) {
        RealtimeBoard board = scene.view();
        Grid grid = scene.grid();
        Cloth.paint(surface, grid);
        entry.paint(surface, grid);
        if (board.settings().marksMoves()) {
            paintMoves(surface, scene);
        }
        discs.paint(surface, grid, board.position());
        double landed = still.getAsBoolean() ? 1 : 0;
        hands.over(board)
                .forEach((colour, square) -> Disc.paintLanding(surface, grid.box(square.index()), colour, landed));
        board.lastMoves().forEach((colour, square) -> {
            if (discs.isFlat(square)) {
                Mark mark = square.isIn(board.position().discs(colour)) ? Mark.LAST : Mark.EARLIER;
                mark.paint(surface, grid, square.bit());
            }
        });
        paintProtection(surface, grid, board);
        flashes.paint(surface, grid);
    }

    private static void paintMoves(Surface surface, Scene<RealtimeBoard> scene) {
        RealtimeBoard board = scene.view();
        People people = board.settings().people();
        long black = people.play(Colour.BLACK) ? board.allowed(Colour.BLACK) : 0;
        long white = people.play(Colour.WHITE) ? board.allowed(Colour.WHITE) : 0;
        Mark.BLACK_MAY_PLAY.paint(surface, scene.grid(), black & ~white);
        Mark.WHITE_MAY_PLAY.paint(surface, scene.grid(), white & ~black);
        Mark.BOTH_MAY_PLAY.paint(surface, scene.grid(), black & white);
        if (people != People.BOTH) {
            Disc.paintUnderPointer(surface, scene, black | white, people.first());
        }
    }

    /** Shows the last-disc rule at work, before anyone runs into it. */
    private void paintProtection(Surface surface, Grid grid, RealtimeBoard board) {
        for (Colour colour : Colour.values()) {
            long forbidden = board.forbidden(colour);
            if (forbidden != 0 && board.settings().people().play(colour)) {
                long allowedOpponent = board.settings().people() == People.BOTH ? board.allowed(colour.opponent()) : 0;
                Mark.FORBIDDEN.paint(surface, grid, forbidden & ~allowedOpponent);
                List<Square> left = Square.in(board.position().discs(colour.opponent()));
                if (left.size() == 1 && discs.isFlat(left.get(0))) {
                    Mark.SHIELD.paint(surface, grid, left.get(0).bit());
                }
            }
        }
    }
}
