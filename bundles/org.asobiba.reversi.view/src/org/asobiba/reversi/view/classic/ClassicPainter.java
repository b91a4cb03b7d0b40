package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.view.board.BoardArt;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.reversi.view.review.EvaluationGraph;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** Paints a classic game, or its review. */
final class ClassicPainter implements Painter<ClassicBoard, ClassicEvent> {
    private final ClassicController controller;
    private final SquareEntry entry;
    private final BoardFeedback feedback;
    private final ClassicDescriber describer;
    private EvaluationGraph graph = EvaluationGraph.in(new Box(0, 0, 0, 0));

    ClassicPainter(
            ClassicController controller, SquareEntry entry, BoardFeedback feedback, ClassicDescriber describer) {
        this.controller = controller;
        this.entry = entry;
        this.feedback = feedback;
        this.describer = describer;
    }

    /** Where the review's graph was last laid out. */
    EvaluationGraph graph() {
        return graph;
    }

    @Override
    public Grid layout(ClassicBoard board, Box area) {
        graph = EvaluationGraph.in(area);
        return BoardArt.fit(controller.review().isPresent() ? EvaluationGraph.boardRoom(area) : area);
    }

    @Override
    public void animate(ClassicEvent event) {
        controller.gameChanged();
        if (event instanceof ClassicEvent.Passed passed) {
            controller
                    .shown()
                    .last()
                    .ifPresent(last -> feedback.caption(describer.pass(passed.colour()), last.square()));
        }
    }

    @Override
    public void paint(Surface surface, Scene<ClassicBoard> scene) {
        Grid grid = scene.grid();
        Line shown = controller.shown();
        BoardArt.paint(surface, grid);
        controller
                .review()
                .ifPresentOrElse(review -> paintReview(surface, grid, review), () -> paintChoices(surface, scene));
        controller.discs().paint(surface, grid, shown.end());
        shown.last().ifPresent(last -> {
            SquareMark.LAST.paint(surface, grid, last.square().bit());
            shown.lastOf(last.colour().opponent())
                    .filter(controller.discs()::isFlat)
                    .ifPresent(square -> SquareMark.EARLIER.paint(surface, grid, square.bit()));
        });
        feedback.paint(surface, grid);
    }

    private void paintChoices(Surface surface, Scene<ClassicBoard> scene) {
        ClassicBoard board = scene.view();
        Grid grid = scene.grid();
        entry.paint(surface, grid);
        if (!board.awaitsPerson()) {
            return;
        }
        Position position = board.position();
        List<MoveValue> values = controller.values();
        Optional<Square> hint = controller.advisor().hint(board);
        if (controller.marksMoves() && values.isEmpty()) {
            SquareMark.mayPlay(position.toMove()).paint(surface, grid, position.moveMask());
            DiscArt.paintUnderPointer(surface, scene.grid(), scene.hover(), position.moveMask(), position.toMove());
        }
        hint.ifPresent(square -> {
            SquareMark.BEST.paint(surface, grid, square.bit());
            SquareMark.STAR.paint(surface, grid, values.isEmpty() ? square.bit() : 0);
        });
        for (MoveValue value : values) {
            boolean best = value.discs() == values.get(0).discs();
            SquareMark.paintValue(surface, grid.box(value.square().index()), MoveAdvisor.inDiscs(value), best);
        }
    }

    /** The move that was played shows as a faint disc, and a better one as a hint. */
    private void paintReview(Surface surface, Grid grid, GameReview review) {
        graph.paint(surface, review);
        review.next().ifPresent(move -> {
            Box played = grid.box(move.square().index());
            surface.faded(0.5, () -> DiscArt.paint(surface, played, move.colour()));
            review.verdict(review.at())
                    .filter(verdict -> GameReview.discsLost(verdict) > 0)
                    .ifPresent(verdict -> {
                        SquareMark.BEST.paint(
                                surface, grid, verdict.best().square().bit());
                        SquareMark.STAR.paint(
                                surface, grid, verdict.best().square().bit());
                        if (verdict.mistake()) {
                            SquareMark.paintLoss(surface, played, ReversiTexts.signed(-GameReview.discsLost(verdict)));
                        }
                    });
        });
    }
}
