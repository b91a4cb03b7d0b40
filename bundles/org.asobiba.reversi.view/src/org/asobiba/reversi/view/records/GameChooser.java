package org.asobiba.reversi.view.records;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The searchable list of the games in a file. Those that were skipped or have a warning show the reason. */
final class GameChooser extends Sheet {
    private static final Messages MESSAGES = Messages.beside(GameChooser.class);

    /** A native table slows down with its rows, and nobody scrolls further than this. */
    private static final int MAX_ROWS = 2000;

    private final RecordIndex records;
    private List<RecordEntry> shown = List.of();
    private Optional<RecordEntry> selected = Optional.empty();

    private GameChooser(Shell parent, RecordIndex records) {
        super(parent, records.source());
        this.records = records;
    }

    /** The game that the player chooses, if any. */
    static Optional<RecordEntry.Game> ask(Shell parent, RecordIndex records) {
        GameChooser chooser = new GameChooser(parent, records);
        return chooser.open() == OK ? chooser.game() : Optional.empty();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("list.open"));
    }

    @Override
    protected void fill(Composite body) {
        Widgets.label(body, MESSAGES.text("list.search"));
        var search = new org.eclipse.swt.widgets.Text(body, SWT.BORDER | SWT.SINGLE);
        search.setTextLimit(200);
        Widgets.name(search, () -> MESSAGES.text("list.search"));
        Table table = createTable(body);
        Label footer = Widgets.note(body, Text.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
        GridDataFactory.fillDefaults().hint(1, Widgets.ems(body, 3)).applyTo(footer);
        Button problemsOnly = new Button(body, SWT.CHECK);
        Widgets.say(
                problemsOnly,
                MESSAGES.text("list.problems-only", records.problems().size()));
        problemsOnly.setVisible(!records.problems().isEmpty());
        GridDataFactory.swtDefaults().exclude(records.problems().isEmpty()).applyTo(problemsOnly);

        Runnable filter = () -> show(table, footer, search.getText(), problemsOnly.getSelection());
        search.addListener(SWT.Modify, event -> filter.run());
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                table.setFocus();
            }
        });
        problemsOnly.addListener(SWT.Selection, event -> filter.run());
        table.addListener(SWT.Selection, event -> select(table, footer));
        table.addListener(SWT.DefaultSelection, event -> okPressed());
        filter.run();
    }

    @Override
    protected void okPressed() {
        if (game().isPresent()) {
            super.okPressed();
        }
    }

    @Override
    public void create() {
        super.create();
        enableOpen();
    }

    private Table createTable(Composite body) {
        Table table = new Table(body, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        table.setHeaderVisible(true);
        Widgets.name(table, records::source);
        addColumn(table, Text.of("#"), 4);
        addColumn(table, ReversiTexts.name(DiscColour.BLACK), 11);
        addColumn(table, ReversiTexts.name(DiscColour.WHITE), 11);
        addColumn(table, MESSAGES.text("list.result"), 13.5);
        addColumn(table, MESSAGES.text("list.date"), 6.5);
        addColumn(table, MESSAGES.text("list.event"), 12);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 60), Widgets.ems(body, 20))
                .applyTo(table);
        table.addListener(SWT.SetData, event -> {
            if (0 <= event.index && event.index < shown.size()) {
                ((TableItem) event.item).setText(row(shown.get(event.index)));
            }
        });
        return table;
    }

    private static void addColumn(Table table, Text title, double ems) {
        TableColumn column = new TableColumn(table, SWT.LEFT);
        column.setText(title.get());
        column.setWidth(Widgets.ems(table, ems));
    }

    private static String[] row(RecordEntry entry) {
        RecordDetails details = entry.details();
        return new String[] {
            Integer.toString(entry.number()),
            details.black(),
            details.white(),
            result(entry).get(),
            details.date(),
            details.event()
        };
    }

    private static Text result(RecordEntry entry) {
        if (!(entry instanceof RecordEntry.Game game)) {
            return MESSAGES.text("list.skipped");
        }
        if (game.warning().isPresent()) {
            return MESSAGES.text("list.warning");
        }
        Optional<Termination> termination = game.details().termination();
        if (termination.isPresent()) {
            return termination.get().text();
        }
        Position end = game.record().end();
        return end.isOver()
                ? Text.of(end.officialCount(DiscColour.BLACK) + "–" + end.officialCount(DiscColour.WHITE))
                : MESSAGES.text("list.unfinished");
    }

    private void show(Table table, Label footer, String query, boolean problemsOnly) {
        // On GTK, removing rows from a virtual table that has a selection asks for the data of rows that are gone.
        table.deselectAll();
        shown = records.search(query).stream()
                .filter(entry -> !problemsOnly || entry.problem().isPresent())
                .toList();
        table.setItemCount(Math.min(MAX_ROWS, shown.size()));
        table.clearAll();
        table.setSelection(0);
        select(table, footer);
    }

    private void select(Table table, Label footer) {
        int row = table.getSelectionIndex();
        selected = row < 0 ? Optional.empty() : Optional.of(shown.get(row));
        Text count = shown.size() > MAX_ROWS
                ? MESSAGES.text("list.first", MAX_ROWS, shown.size())
                : MESSAGES.text("list.count", shown.size(), records.entries().size());
        Widgets.say(footer, selected.flatMap(RecordEntry::problem).orElse(count));
        enableOpen();
    }

    private void enableOpen() {
        Optional.ofNullable(getButton(OK)).ifPresent(open -> open.setEnabled(game().isPresent()));
    }

    private Optional<RecordEntry.Game> game() {
        return selected.filter(RecordEntry.Game.class::isInstance).map(RecordEntry.Game.class::cast);
    }
}
