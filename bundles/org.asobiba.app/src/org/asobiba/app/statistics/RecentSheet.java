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
final class RecentSheet extends Sheet {
    private static final Messages MESSAGES = Messages.beside(RecentSheet.class);
    private static final List<String> COLUMNS = List.of("when", "game", "result", "score", "level");
    private static final int WIDEST_COLUMN_EMS = 22;

    private final List<FinishedGame> recent;
    private final Map<String, Wording> wordings = new HashMap<>();
    private int selected;

    /** There is a wording for each game whose plug-in is here. */
    RecentSheet(Shell parent, List<FinishedGame> recent, List<Wording> games) {
        super(parent, MESSAGES.text("recent"));
        this.recent = recent;
        games.forEach(each -> wordings.put(each.game().id(), each));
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
        Text when = Wording.dateAndTime(result.when());
        Wording wording = wordings.get(game.saved().gameId());
        if (wording == null) {
            return List.of(
                    when,
                    Text.of(game.saved().gameId()),
                    result.verdict().label(),
                    Text.of(result.score()),
                    Text.of(result.variant().level()));
        }
        return List.of(
                when,
                wording.name(),
                result.verdict().label(),
                wording.score(result.variant(), result.score()),
                wording.table(result.variant(), result.category()));
    }
}
