package org.asobiba.reversi.view.classic;

import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.review.EvaluationGraph;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;

/** The mouse and keys on the board of a classic game, and of its review. */
record ClassicInput(
        Table<ClassicMove, ClassicBoard> table,
        Shortcuts shortcuts,
        SquareEntry entry,
        BoardFeedback feedback,
        Supplier<EvaluationGraph> graph)
        implements InputMapper<ClassicMove> {
    private static final Messages MESSAGES = Messages.beside(ClassicInput.class);

    @Override
    public void handle(Input input, Grid grid) {
        Optional<GameReview> review = shortcuts.controller().review();
        if (review.isPresent()) {
            inReview(input, grid, review.get());
        } else if (!table.standing().isOver()) {
            entry.handle(input, grid);
        }
        shortcuts.handle(input);
    }

    @Override
    public void refused(int seat, ClassicMove move, Text reason) {
        if (table.view().awaitsPerson()) {
            table.notice(reason);
        } else {
            // A notice would outlast the computer's turn, and then say the wrong thing.
            table.narrate(reason);
        }
        if (move instanceof ClassicMove.Place place) {
            feedback.refuse(place.square());
        }
    }

    private void inReview(Input input, Grid grid, GameReview review) {
        if (input instanceof Input.Drag drag) {
            point(drag.to(), review);
        } else if (input instanceof Input.Press press) {
            point(press.at(), review);
            grid.cellAt(press.at()).ifPresent(this::explainReview);
        } else if (input instanceof Input.Activate activate) {
            explainReview(activate.cell());
        }
    }

    private void point(Spot spot, GameReview review) {
        if (graph.get().card().contains(spot)) {
            shortcuts.controller().reviewAt(graph.get().moveAt(spot, review));
        }
    }

    private void explainReview(int cell) {
        feedback.caption(MESSAGES.text("notice.play-on"), Square.of(cell));
    }
}
