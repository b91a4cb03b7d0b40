package org.asobiba.reversi.view.library;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.study.library.PositionReport;
import org.asobiba.reversi.study.library.ResultCounts;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Lists what was played in a position, with a bar for each move's results. A click or Enter plays a move. */
final class PlayedMovesTable {
    private static final int RESULTS = 3;

    // The colours of the discs, which no theme changes.
    private static final Color BLACK = new Color(18, 19, 23);
    private static final Color GREY = new Color(150, 150, 150);
    private static final Color WHITE = new Color(250, 250, 248);

    /** Below this width there is no room for the openings' names. */
    private static final double NARROW_EMS = 22;

    /** From this width there is room for each move's share of the games too. */
    private static final double WIDE_EMS = 28;

    /** GTK prints an assertion for a scroll bar that is lower than its slider, and gives the header's height to neither. */
    private static final int MIN_BAR_HEIGHT = 60;

    private static final double HEADER_EMS = 2.6;

    private final Composite holder;
    private final Table table;
    private Position position = Position.START;
    private PositionReport report = new PositionReport(ResultCounts.NONE, List.of());

    /**
     * Makes the table.
     *
     * @param play gets a move, and the position in which it was listed
     * @param takesKey gets the code and modifiers of each key that does not choose a row, and tells whether it used it
     */
    PlayedMovesTable(Composite parent, BiConsumer<Position, Square> play, BiPredicate<Integer, Integer> takesKey) {
        holder = new Composite(parent, SWT.NONE);
        table = new Table(holder, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
        holder.addListener(SWT.Resize, event -> arrange());
        Widgets.name(table, () -> LibraryLabels.of("played"));
        new TableColumn(table, SWT.LEFT).setText(LibraryLabels.of("column.move").get());
        new TableColumn(table, SWT.RIGHT)
                .setText(LibraryLabels.of("column.games").get());
        new TableColumn(table, SWT.RIGHT).setText("%");
        new TableColumn(table, SWT.LEFT)
                .setText(LibraryLabels.of("column.results").get());
        IntConsumer playRow = row -> {
            if (0 <= row && row < report.moves().size()) {
                play.accept(position, report.moves().get(row).square());
            }
        };
        table.addListener(SWT.MouseUp, event -> {
            if (event.button == 1) {
                Optional.ofNullable(table.getItem(new Point(event.x, event.y)))
                        .ifPresent(item -> playRow.accept(table.indexOf(item)));
            }
        });
        table.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR || event.character == SWT.SPACE) {
                event.doit = false;
                playRow.accept(table.getSelectionIndex());
            } else if (event.keyCode != SWT.ARROW_UP && event.keyCode != SWT.ARROW_DOWN) {
                event.doit = !takesKey.test(event.keyCode, event.stateMask);
            }
        });
        table.addListener(SWT.Resize, event -> {
            fitColumns();
            for (int row = 0;
                    row < Math.min(table.getItemCount(), report.moves().size());
                    row++) {
                table.getItem(row)
                        .setText(0, label(report.moves().get(row).square()).get());
            }
        });
        // The last column's words are for screen readers, and the bar takes their place.
        table.addListener(SWT.EraseItem, event -> event.detail &= event.index == RESULTS ? ~SWT.FOREGROUND : ~0);
        table.addListener(SWT.PaintItem, this::paintResults);
    }

    /** What is to be laid out. */
    Control control() {
        return holder;
    }

    /** Gives screen readers more to say after the table's name. */
    void describe(Text words) {
        Widgets.describe(table, () -> words);
    }

    void show(Position shown, PositionReport played) {
        if (shown.equals(position) && played.equals(report)) {
            return;
        }
        table.removeAll();
        position = shown;
        report = played;
        played.moves().forEach(move -> addRow(label(move.square()), move.results()));
        if (played.total().games() > 0 && played.moves().size() != 1) {
            addRow(LibraryLabels.of("all"), played.total());
        }
        if (table.isFocusControl()) {
            table.setSelection(0);
        }
    }

    /** Where room is short, it goes to the rows and not to the header. */
    private void arrange() {
        Point size = holder.getSize();
        boolean headed = size.y >= MIN_BAR_HEIGHT + Widgets.ems(table, HEADER_EMS);
        table.setHeaderVisible(headed && table.getHeaderVisible());
        table.setBounds(0, 0, size.x, Math.max(size.y, MIN_BAR_HEIGHT));
        table.setHeaderVisible(headed);
    }

    private boolean isNarrow() {
        return table.getSize().x < Widgets.ems(table, NARROW_EMS);
    }

    private Text label(Square move) {
        if (isNarrow()) {
            return Text.of(move);
        }
        Text name = Openings.at(position.passIfForced().play(move))
                .map(Opening::name)
                .orElse(Text.NONE);
        return Text.join("  ", List.of(Text.of(move), name));
    }

    private void addRow(Text label, ResultCounts results) {
        TableItem item = new TableItem(table, SWT.NONE);
        item.setData(results);
        double share = (double) results.games() / report.total().games();
        item.setText(new String[] {
            label.get(),
            LibraryLabels.of("number", results.games()).get(),
            share < 0.005 ? "<1%" : percent(share),
            LibraryLabels.shares(results).get()
        });
    }

    private void fitColumns() {
        int width = table.getClientArea().width;

        int games = Widgets.ems(table, 5);
        int share = width < Widgets.ems(table, WIDE_EMS) ? 0 : Widgets.ems(table, 3.4);
        int move = isNarrow() ? Widgets.ems(table, 3.4) : (width - games - share) * 11 / 20;
        int[] widths = {move, games, share, Math.max(0, width - move - games - share)};
        for (int column = 0; column < widths.length; column++) {
            table.getColumn(column).setWidth(widths[column]);
        }
    }

    private void paintResults(Event event) {
        if (event.index != RESULTS
                || !(event.item.getData() instanceof ResultCounts results)
                || results.finished() == 0) {
            return;
        }
        int margin = Widgets.ems(table, 0.2);
        Rectangle bar = new Rectangle(
                event.x + margin,
                event.y + margin,
                table.getColumn(RESULTS).getWidth() - 4 * margin,
                event.height - 2 * margin);
        double black = (double) results.blackWins() / results.finished();
        double notWhite = 1 - (double) results.whiteWins() / results.finished();
        paintPart(event.gc, bar, 0, black, BLACK, WHITE);
        paintPart(event.gc, bar, black, notWhite, GREY, BLACK);
        paintPart(event.gc, bar, notWhite, 1, WHITE, BLACK);
        event.gc.setForeground(GREY);
        event.gc.drawRectangle(bar.x, bar.y, bar.width - 1, bar.height - 1);
    }

    private static void paintPart(GC gc, Rectangle bar, double from, double to, Color fill, Color ink) {
        int left = (int) Math.round(bar.width * from);
        int width = (int) Math.round(bar.width * to) - left;
        gc.setBackground(fill);
        gc.fillRectangle(bar.x + left, bar.y, width, bar.height);
        String words = percent(to - from);
        Point size = gc.stringExtent(words);
        if (size.x < width) {
            gc.setForeground(ink);
            gc.drawString(words, bar.x + left + (width - size.x) / 2, bar.y + (bar.height - size.y) / 2, true);
        }
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
