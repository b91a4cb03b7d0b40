package org.asobiba.app.statistics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.FinishedGame;
import org.asobiba.storage.Result;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The games lately finished, of which the player can choose one to watch. */
final class RecentGamesDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(RecentGamesDialog.class);
    private static final List<String> COLUMNS = List.of("when", "game", "result", "score", "level");
    private static final int WIDEST_COLUMN_EMS = 22;

    private final List<FinishedGame> recent;
    private final Map<String, ResultFormatter> formatters = new HashMap<>();
    private int selected;

    /** There is a formatter for each game whose plug-in is here. */
    RecentGamesDialog(Shell parent, List<FinishedGame> recent, List<ResultFormatter> games) {
        super(parent, MESSAGES.text("recent"));
        this.recent = recent;
        games.forEach(each -> formatters.put(each.game().id(), each));
    }

    /** Shows the list, and gives the game to watch. */
    Optional<SavedGame> choose() {
        return open() == OK ? Optional.of(recent.get(selected).saved()) : Optional.empty();
    }

    @Override
    protected Optional<Text> action() {
        return recent.isEmpty() ? Optional.empty() : Optional.of(MESSAGES.text("watch"));
    }

    @Override
    protected void fill(Composite body) {
        if (recent.isEmpty()) {
            Widgets.label(body, MESSAGES.text("no-recent"));
            return;
        }
        Table list = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        Widgets.name(list, () -> MESSAGES.text("recent"));
        list.setFont(Theme.of(list).font(1, false));
        // GTK complains when it has to fit columns into a table that has no size yet.
        list.setSize(Widgets.ems(list, 40), Widgets.ems(list, 22));
        list.setHeaderVisible(true);
        COLUMNS.forEach(key ->
                new TableColumn(list, SWT.LEFT).setText(MESSAGES.text(key).get()));
        recent.forEach(game -> new TableItem(list, SWT.NONE)
                .setText(cells(game).stream().map(Text::get).toArray(String[]::new)));
        int width = Widgets.ems(list, 1);
        for (TableColumn column : list.getColumns()) {
            column.pack();
            column.setWidth(Math.min(column.getWidth() + Widgets.ems(list, 1.2), Widgets.ems(list, WIDEST_COLUMN_EMS)));
            width += column.getWidth();
        }
        list.select(selected);
        list.addListener(SWT.Selection, event -> selected = Math.max(0, list.getSelectionIndex()));
        list.addListener(SWT.DefaultSelection, event -> okPressed());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(width, Widgets.ems(list, 22))
                .applyTo(list);
    }

    private List<Text> cells(FinishedGame game) {
        Result result = game.result();
        Text when = ResultFormatter.dateAndTime(result.when());
        ResultFormatter formatter = formatters.get(game.saved().gameId());
        if (formatter == null) {
            return List.of(
                    when,
                    Text.of(game.saved().gameId()),
                    result.verdict().label(),
                    Text.of(result.score()),
                    Text.of(result.variant().level()));
        }
        return List.of(
                when,
                formatter.name(),
                result.verdict().label(),
                formatter.score(result.variant(), result.score()),
                formatter.table(result.variant(), result.category()));
    }
}
