package org.asobiba.app.statistics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.FinishedGame;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.Result;
import org.asobiba.storage.SeatHolder;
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
    private static final List<String> COLUMNS = List.of("when", "game", "result", "score", "players", "level");
    private static final int WIDEST_COLUMN_EMS = 22;

    private final List<FinishedGame> recent;
    private final Map<String, ResultFormatter> formatters = new HashMap<>();
    private final People people;
    private int selected;

    /** The list may hold games whose plug-in is away. */
    RecentGamesDialog(Shell parent, List<FinishedGame> recent, List<InstalledGame> games, People people) {
        super(parent, MESSAGES.text("recent"));
        this.recent = recent;
        this.people = people;
        games.forEach(each -> formatters.put(each.id(), new ResultFormatter(each)));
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

    /** The people in the order of their seats, then the computer if it played. */
    private Text players(FinishedGame game) {
        List<Text> names = new ArrayList<>();
        new TreeMap<>(game.seats())
                .values().stream()
                        .distinct()
                        .forEach(id -> people.find(id).map(Person::label).ifPresent(names::add));
        if (game.result().others().stream().anyMatch(seat -> seat.who() instanceof SeatHolder.Computer)) {
            names.add(MESSAGES.text("computer"));
        }
        return ResultFormatter.listed(names);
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
                    players(game),
                    Text.of(result.variant().level()));
        }
        return List.of(
                when,
                formatter.installed().name(),
                result.verdict().label(),
                formatter.hasScore() ? formatter.score(result.variant(), result.score()) : Text.NONE,
                players(game),
                formatter.table(result.variant(), result.category()));
    }
}
