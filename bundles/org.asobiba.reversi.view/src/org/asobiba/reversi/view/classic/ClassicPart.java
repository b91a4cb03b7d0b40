package org.asobiba.reversi.view.classic;

import jakarta.annotation.PostConstruct;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.view.board.Flashes;
import org.asobiba.reversi.view.board.SquareEntry;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.reversi.view.records.Shelf;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of Classic Reversi. */
public final class ClassicPart {
    private final Shelf shelf = new Shelf();

    @PostConstruct
    void create(Composite parent, GameSite site) {
        site.show(parent, this::board);
    }

    private Board<ClassicMove, ClassicBoard, ClassicEvent> board(Table<ClassicMove, ClassicBoard> table) {
        Sitting sitting = new Sitting(table, shelf.takeArrival());
        Flashes flashes = new Flashes(table);
        ClassicDescriber describer = new ClassicDescriber(table, sitting);
        SquareEntry entry = new SquareEntry(sitting::place, square -> {
            table.moveCursor(square.index());
            sitting.place(square);
        });
        ClassicPainter painter = new ClassicPainter(sitting, entry, flashes, describer);
        // In a record both sides are people, so that the computer does not play on by itself.
        RecordOpener opener = new RecordOpener(table, shelf, line -> sitting.playOn(line, People.BOTH));
        Shortcuts shortcuts = new Shortcuts(sitting, opener, new RecordExporter(table, sitting::record));
        Board<ClassicMove, ClassicBoard, ClassicEvent> board = new Board<>(
                        painter, new ClassicInput(table, shortcuts, entry, flashes, painter::graph), describer)
                .onFiles(opener::open)
                .onClose(() -> {
                    sitting.close();
                    opener.close();
                });
        return table.isReplay() ? board : board.withExtras(parent -> new ClassicControls(parent, shortcuts)::update);
    }
}
