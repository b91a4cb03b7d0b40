package org.asobiba.reversi.view.library;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.study.library.TypedMoves;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Asks which position the games must reach: any, the one on the board, a named opening, or that after typed moves. */
final class PositionFields {
    private static final int ANY = 0;
    private static final int BOARD = 1;
    private static final int TYPED = 2;
    private static final List<String> KINDS = List.of("position.any", "position.board", "position.typed");

    private final Position board;
    private final List<Opening> openings;
    private final Combo kind;
    private final org.eclipse.swt.widgets.Text moves;
    private boolean filling;

    /** Fills four cells of a grid. */
    PositionFields(Composite grid, Position board, Runnable changed) {
        this.board = board;
        openings = Openings.all().stream()
                .sorted(Comparator.comparing(opening -> opening.name().get(), Collator.getInstance()))
                .toList();
        Widgets.label(grid, LibraryLabels.of("position"));
        kind = new Combo(grid, SWT.READ_ONLY);
        Widgets.name(kind, () -> LibraryLabels.of("position"));
        KINDS.forEach(key -> kind.add(LibraryLabels.of(key).get()));
        openings.forEach(opening -> kind.add(opening.name().get()));
        kind.select(board.equals(Position.START) ? ANY : BOARD);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.ems(grid, 2), SWT.DEFAULT)
                .applyTo(kind);
        Widgets.label(grid, LibraryLabels.of("moves"));
        moves = SearchFields.line(grid, LibraryLabels.of("moves"), Text.of("f5d6c3"), "", () -> {
            if (!filling) {
                kind.select(TYPED);
                changed.run();
            }
        });
        kind.addListener(SWT.Selection, event -> {
            fillMoves();
            changed.run();
        });
    }

    /** The position. Asking may give a {@link BadInput}, and may be done on any thread. */
    Supplier<Optional<Position>> value() {
        int chosen = kind.getSelectionIndex();
        String typed = moves.getText();
        return () -> chosen == ANY
                ? Optional.empty()
                : Optional.of(chosen == BOARD ? board : TypedMoves.parse(typed).end());
    }

    private void fillMoves() {
        int chosen = kind.getSelectionIndex();
        if (chosen == TYPED) {
            return;
        }
        filling = true;
        moves.setText(
                chosen < KINDS.size() ? "" : openings.get(chosen - KINDS.size()).transcript());
        filling = false;
    }
}
