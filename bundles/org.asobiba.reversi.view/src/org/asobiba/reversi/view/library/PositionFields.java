package org.asobiba.reversi.view.library;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    private final List<Opening> openings;
    private final Combo kind;
    private final org.eclipse.swt.widgets.Text moves;
    private boolean filling;

    /** Fills four cells of a grid. */
    PositionFields(Composite grid, Typed initial, Runnable changed) {

        openings = Openings.all().stream()
                .sorted(Comparator.comparing(opening -> opening.name().get(), Collator.getInstance()))
                .toList();
        Widgets.label(grid, LibraryLabels.of("position"));
        kind = new Combo(grid, SWT.READ_ONLY);
        Widgets.name(kind, () -> LibraryLabels.of("position"));
        KINDS.forEach(key -> kind.add(LibraryLabels.of(key).get()));
        openings.forEach(opening -> kind.add(opening.name().get()));
        kind.select(initial.kind());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.ems(grid, 2), SWT.DEFAULT)
                .applyTo(kind);
        Widgets.label(grid, LibraryLabels.of("moves"));
        moves = SearchFields.line(
                grid, LibraryLabels.of("moves"), LibraryLabels.of("example", "f5d6c3"), initial.moves(), () -> {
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

    Typed typed() {
        return new Typed(kind.getSelectionIndex(), moves.getText());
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

    /** The fields as they stand, before they are checked. */
    record Typed(int kind, String moves) {
        /** The board's position, unless nothing has been played on it. */
        static Typed initial(Position board) {
            return new Typed(board.equals(Position.START) ? ANY : BOARD, "");
        }

        /** Refuses illegal moves with a {@link BadInput}. A last move whose row has yet to be typed is left out. */
        Optional<Position> parse(Position board) {
            if (kind == ANY) {
                return Optional.empty();
            }
            return Optional.of(
                    kind == BOARD
                            ? board
                            : TypedMoves.parse(moves.replaceFirst("(?<![a-zA-Z])[a-hA-H]$", ""))
                                    .end());
        }
    }
}
