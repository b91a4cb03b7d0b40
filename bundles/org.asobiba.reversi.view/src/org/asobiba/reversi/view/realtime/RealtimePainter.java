package org.asobiba.reversi.view.realtime;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.view.board.BoardArt;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.DiscAnimator;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** Paints a real-time game. */
final class RealtimePainter implements Painter<RealtimeBoard, Placement> {
    private final DiscAnimator discs;
    private final SquareEntry entry;
    private final BoardFeedback feedback;
    private final PendingMoves pending;
    private final BooleanSupplier still;
    private final boolean marksMoves;

    RealtimePainter(
            Table<Square, RealtimeBoard> table, SquareEntry entry, BoardFeedback feedback, PendingMoves pending) {
        this.pending = pending;
        still = table::reducesMotion;
        marksMoves = table.option(ReversiOptions.MARKERS);
        discs = new DiscAnimator(table::animate);
        this.entry = entry;
        this.feedback = feedback;
    }

    @Override
    public Grid layout(RealtimeBoard board, Box area) {
        return BoardArt.fit(area);
    }

    @Override
    public void animate(Placement move) {
        pending.release(move.colour());
        discs.change(move.before(), move.after());
    }

    @Override
    public void paint(Surface surface, Scene<RealtimeBoard> scene) {
        RealtimeBoard board = scene.view();
        Grid grid = scene.grid();
        BoardArt.paint(surface, grid);
        entry.paint(surface, grid);
        if (marksMoves) {
            paintMoves(surface, scene);
        }
        discs.paint(surface, grid, board.position());
        double landed = still.getAsBoolean() ? 1 : 0;
        pending.over(board)
                .forEach((colour, square) -> DiscArt.paintLanding(surface, grid.box(square.index()), colour, landed));
        board.lastMoves().forEach((colour, square) -> {
            if (discs.isFlat(square)) {
                SquareMark mark = square.isIn(board.position().discs(colour)) ? SquareMark.LAST : SquareMark.EARLIER;
                mark.paint(surface, grid, square.bit());
            }
        });
        paintProtection(surface, grid, board);
        feedback.paint(surface, grid);
    }

    private static void paintMoves(Surface surface, Scene<RealtimeBoard> scene) {
        RealtimeBoard board = scene.view();
        HumanSides people = board.settings().people();
        long black = people.play(DiscColour.BLACK) ? board.allowed(DiscColour.BLACK) : 0;
        long white = people.play(DiscColour.WHITE) ? board.allowed(DiscColour.WHITE) : 0;
        SquareMark.BLACK_MAY_PLAY.paint(surface, scene.grid(), black & ~white);
        SquareMark.WHITE_MAY_PLAY.paint(surface, scene.grid(), white & ~black);
        SquareMark.BOTH_MAY_PLAY.paint(surface, scene.grid(), black & white);
        if (people != HumanSides.BOTH) {
            DiscArt.paintUnderPointer(surface, scene.grid(), scene.hover(), black | white, people.first());
        }
    }

    /** Shows the last-disc rule at work, before anyone runs into it. */
    private void paintProtection(Surface surface, Grid grid, RealtimeBoard board) {
        for (DiscColour colour : DiscColour.values()) {
            long forbidden = board.forbidden(colour);
            if (forbidden != 0 && board.settings().people().play(colour)) {
                long allowedOpponent =
                        board.settings().people() == HumanSides.BOTH ? board.allowed(colour.opponent()) : 0;
                SquareMark.FORBIDDEN.paint(surface, grid, forbidden & ~allowedOpponent);
                List<Square> left = Square.in(board.position().discs(colour.opponent()));
                if (left.size() == 1 && discs.isFlat(left.get(0))) {
                    SquareMark.SHIELD.paint(surface, grid, left.get(0).bit());
                }
            }
        }
    }
}
