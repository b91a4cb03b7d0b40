package org.asobiba.reversi.view.classic;

import jakarta.annotation.PostConstruct;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.view.board.BoardFeedback;
import org.asobiba.reversi.view.board.Effects;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.records.OpenedRecords;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.reversi.view.records.RecordSite;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of Classic Reversi. */
public final class ClassicPart {
    private final OpenedRecords opened = new OpenedRecords();
    private final ReviewMemory reviews = new ReviewMemory();

    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, this::board);
    }

    private Board<ClassicMove, ClassicBoard, ClassicEvent> board(Table<ClassicMove, ClassicBoard> table) {
        ClassicController controller = new ClassicController(table, reviews);
        BoardFeedback feedback = new BoardFeedback(Effects.of(table));
        ClassicDescriber describer = new ClassicDescriber(table, controller);
        SquareEntry entry = new SquareEntry(controller::place, square -> {
            table.moveCursor(square.index());
            controller.place(square);
        });
        ClassicPainter painter = new ClassicPainter(controller, entry, feedback, describer);
        RecordOpener opener =
                new RecordOpener(RecordSite.of(table), opened, tree -> controller.openRecord(tree.mainLine()));
        Shortcuts shortcuts = new Shortcuts(
                controller, opener, new RecordExporter(RecordSite.of(table), () -> GameTree.of(controller.record())));
        Board<ClassicMove, ClassicBoard, ClassicEvent> board = new Board<>(
                        painter, new ClassicInput(table, shortcuts, entry, feedback, painter::graph), describer)
                .onFiles(opener::open);
        if (table.isReplay()) {
            return board;
        }
        return board.withExtras(parent -> table.isForSmallChild()
                ? new ChildControls(parent, shortcuts)::update
                : new ClassicControls(parent, shortcuts)::update);
    }
}
