package org.asobiba.reversi.view.classic;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.view.board.Flashes;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.reversi.view.review.Graph;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;

/** The mouse and keys in a classic game, and in its review. */
final class ClassicInput implements InputMapper<ClassicMove> {
    /** The letters a to h name columns. */
    private static final Map<Character, Help> HELP_KEYS =
            Map.of('u', Help.TAKE_BACK, 'r', Help.REDO, 'i', Help.HINT, 'v', Help.VALUES);

    private static final Messages MESSAGES = Messages.beside(ClassicInput.class);

    private final Table<ClassicMove, ClassicBoard> table;
    private final Sitting sitting;
    private final SquareEntry entry;
    private final Flashes flashes;
    private final Supplier<Graph> graph;

    ClassicInput(
            Table<ClassicMove, ClassicBoard> table,
            Sitting sitting,
            SquareEntry entry,
            Flashes flashes,
            Supplier<Graph> graph) {
        this.table = table;
        this.sitting = sitting;
        this.entry = entry;
        this.flashes = flashes;
        this.graph = graph;
    }

    @Override
    public void handle(Input input, Grid grid) {
        sitting.review().ifPresentOrElse(review -> inReview(input, grid, review), () -> inPlay(input, grid));
    }

    @Override
    public void refused(int seat, ClassicMove move, Text reason) {
        table.notice(reason);
        if (move instanceof ClassicMove.Place place) {
            flashes.refuse(place.square());
        }
    }

    private void inPlay(Input input, Grid grid) {
        if (!sitting.board().position().isOver()) {
            entry.handle(input, grid);
        }
        if (input instanceof Input.Typed typed) {
            Optional.ofNullable(HELP_KEYS.get(typed.character())).ifPresent(sitting::ask);
        }
    }

    private void inReview(Input input, Grid grid, GameReview review) {
        if (input instanceof Input.Typed typed) {
            switch (typed.character()) {
                case 'p' -> sitting.stepReview(-1);
                case 'n' -> sitting.stepReview(1);
                case 'm' -> sitting.showNextMistake();
                default -> {}
            }
        } else if (input instanceof Input.Drag drag) {
            point(drag.to(), review);
        } else if (input instanceof Input.Press press && grid.cellAt(press.at()).isEmpty()) {
            point(press.at(), review);
        } else if (input instanceof Input.Press || input instanceof Input.Activate) {
            table.notice(MESSAGES.text("notice.play-on"));
        }
    }

    private void point(Spot spot, GameReview review) {
        if (graph.get().card().contains(spot)) {
            sitting.reviewAt(graph.get().moveAt(spot, review));
        }
    }
}
