package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.view.board.Cloth;
import org.asobiba.reversi.view.board.Disc;
import org.asobiba.reversi.view.board.Flashes;
import org.asobiba.reversi.view.board.Mark;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.board.Words;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.reversi.view.review.Graph;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** Paints a classic game, or its review. */
final class ClassicPainter implements Painter<ClassicBoard, ClassicEvent> {
    private final Sitting sitting;
    private final SquareEntry entry;
    private final Flashes flashes;
    private final ClassicDescriber describer;
    private Graph graph = Graph.in(new Box(0, 0, 0, 0));

    ClassicPainter(Sitting sitting, SquareEntry entry, Flashes flashes, ClassicDescriber describer) {
        this.sitting = sitting;
        this.entry = entry;
        this.flashes = flashes;
        this.describer = describer;
    }

    /** Where the review's graph was last laid out. */
    Graph graph() {
        return graph;
    }

    @Override
    public Grid layout(ClassicBoard board, Box area) {
        graph = Graph.in(area);
        return Cloth.fit(sitting.review().isPresent() ? Graph.boardRoom(area) : area);
    }

    @Override
    public void animate(ClassicEvent event) {
        sitting.gameChanged();
        if (event instanceof ClassicEvent.Passed passed) {
            sitting.shown().last().ifPresent(last -> flashes.caption(describer.pass(passed.colour()), last.square()));
        }
    }

    @Override
    public void paint(Surface surface, Scene<ClassicBoard> scene) {
        Grid grid = scene.grid();
        Line shown = sitting.shown();
        Cloth.paint(surface, grid);
        sitting.review()
                .ifPresentOrElse(review -> paintReview(surface, grid, review), () -> paintChoices(surface, scene));
        sitting.discs().paint(surface, grid, shown.end());
        shown.last().ifPresent(last -> {
            Mark.LAST.paint(surface, grid, last.square().bit());
            shown.lastOf(last.colour().opponent())
                    .filter(sitting.discs()::isFlat)
                    .ifPresent(square -> Mark.EARLIER.paint(surface, grid, square.bit()));
        });
        flashes.paint(surface, grid);
    }

    private void paintChoices(Surface surface, Scene<ClassicBoard> scene) {
        ClassicBoard board = scene.view();
        Grid grid = scene.grid();
        entry.paint(surface, grid);
        if (!board.awaitsPerson()) {
            return;
        }
        Position position = board.position();
        List<MoveValue> values = sitting.advice().values(board);
        Optional<Square> hint = sitting.advice().hint(board);
        if (board.settings().marksMoves() && values.isEmpty()) {
            Mark.mayPlay(position.toMove()).paint(surface, grid, position.moveMask());
            Disc.paintUnderPointer(surface, scene, position.moveMask(), position.toMove());
        }
        hint.ifPresent(square -> {
            Mark.BEST.paint(surface, grid, square.bit());
            Mark.STAR.paint(surface, grid, values.isEmpty() ? square.bit() : 0);
        });
        for (MoveValue value : values) {
            boolean best = value.discs() == values.get(0).discs();
            Mark.paintValue(surface, grid.box(value.square().index()), Advice.inDiscs(value), best);
        }
    }

    /** The move that was played shows as a faint disc, and a better one as a hint. */
    private void paintReview(Surface surface, Grid grid, GameReview review) {
        graph.paint(surface, review);
        review.next().ifPresent(move -> {
            Box played = grid.box(move.square().index());
            surface.faded(0.5, () -> Disc.paint(surface, played, move.colour()));
            review.verdict(review.at())
                    .filter(verdict -> GameReview.discsLost(verdict) > 0)
                    .ifPresent(verdict -> {
                        Mark.BEST.paint(surface, grid, verdict.best().square().bit());
                        Mark.STAR.paint(surface, grid, verdict.best().square().bit());
                        if (verdict.mistake()) {
                            Mark.paintLoss(surface, played, Words.signed(-GameReview.discsLost(verdict)));
                        }
                    });
        });
    }
}
