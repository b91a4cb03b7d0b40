package org.asobiba.reversi.view.classic;

import java.util.List;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.view.board.BoardArt;
import org.asobiba.reversi.view.board.ReasonMarks;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** Paints a classic game. */
record ClassicPainter(ClassicController controller, ClassicDescriber describer, boolean marksMoves)
        implements Painter<ClassicBoard, ClassicEvent> {
    @Override
    public Grid layout(ClassicBoard board, Box area) {
        return BoardArt.fit(board.clock().isPresent() ? ClockFaces.boardRoom(area) : area);
    }

    @Override
    public void animate(ClassicEvent event) {
        controller.gameChanged();
        if (event instanceof ClassicEvent.Passed passed) {
            controller
                    .board()
                    .line()
                    .last()
                    .ifPresent(last ->
                            controller.display().feedback().caption(describer.pass(passed.colour()), last.square()));
        }
    }

    @Override
    public void paint(Surface surface, Scene<ClassicBoard> scene) {
        ClassicBoard board = scene.view();
        Grid grid = scene.grid();
        controller
                .display()
                .paint(
                        surface,
                        grid,
                        () -> paintChoices(surface, scene),
                        () -> controller
                                .reason()
                                .ifPresent(reason -> ReasonMarks.paint(surface, grid, board.position(), reason)));
        controller.opening().ifPresent(opening -> BoardArt.paintTitle(surface, grid, opening.name()));
        ClockFaces.paint(surface, scene.area(), BoardArt.outline(grid), board);
    }

    private void paintChoices(Surface surface, Scene<ClassicBoard> scene) {
        if (!scene.view().awaitsPerson()) {
            return;
        }
        Grid grid = scene.grid();
        List<MoveValue> values = controller.values();
        if (marksMoves && values.isEmpty()) {
            controller.display().paintLegalMoves(surface, grid, scene.hover());
        }
        controller.hint().ifPresent(square -> {
            SquareMark.BEST.paint(surface, grid, square.bit());
            SquareMark.STAR.paint(surface, grid, values.isEmpty() ? square.bit() : 0);
        });
        for (MoveValue value : values) {
            boolean best = value.discs() == values.get(0).discs();
            SquareMark.paintValue(surface, grid.box(value.square().index()), MoveAdvisor.inDiscs(value), best);
        }
    }
}
