package org.asobiba.app.statistics;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Store;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The Statistics window: one table of one game at a time. */
final class StatisticsDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(StatisticsDialog.class);

    private final Store store;
    private final List<ResultFormatter> games;
    private final Optional<String> wanted;

    /** It opens on the wanted game, or else on the one that was last finished. */
    StatisticsDialog(Shell parent, Store store, List<ResultFormatter> games, Optional<String> wanted) {
        super(parent, MESSAGES.text("statistics"));
        this.store = store;
        this.games = games;
        this.wanted = wanted;
    }

    @Override
    protected void fill(Composite body) {
        if (games.isEmpty()) {
            Widgets.label(body, MESSAGES.text("no-games"));
        } else {
            new Content(body).showGame();
        }
    }

    private int firstGame() {
        int index = games.stream().map(each -> each.game().id()).toList().indexOf(wanted.orElse(""));
        return index >= 0
                ? index
                : latest(games.stream()
                        .map(each -> lastPlayed(store.statistics().tables(each.game())))
                        .toList());
    }

    private static Instant lastPlayed(List<StatisticsTable> tables) {
        return tables.stream()
                .map(table -> table.results().get(table.played() - 1).when())
                .reduce(Instant.MIN, (one, other) -> one.isAfter(other) ? one : other);
    }

    private static int latest(List<Instant> times) {
        return times.isEmpty() ? -1 : times.indexOf(Collections.max(times));
    }

    /** The controls, which exist only once the window does. */
    private final class Content {
        private final Combo gameChoice;
        private final Combo tableChoice;
        private final Button reset;
        private final Composite page;
        private List<StatisticsTable> tables = List.of();

        Content(Composite body) {
            Composite bar = new Composite(body, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(3)
                    .margins(3, 0)
                    .spacing(Widgets.ems(bar, 0.7), 0)
                    .applyTo(bar);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
            gameChoice = choice(bar, "game", this::showGame);
            gameChoice.setItems(games.stream().map(game -> game.name().get()).toArray(String[]::new));
            gameChoice.select(firstGame());
            tableChoice = choice(bar, "level", this::showTable);
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(Widgets.ems(bar, 12), SWT.DEFAULT)
                    .applyTo(tableChoice);
            reset = Widgets.button(bar, MESSAGES.text("reset"), this::askToReset);
            setButtonLayoutData(reset);
            page = new Composite(body, SWT.NONE);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Widgets.ems(page, 48), Widgets.ems(page, 27))
                    .applyTo(page);
        }

        private Combo choice(Composite bar, String name, Runnable chosen) {
            Combo combo = new Combo(bar, SWT.READ_ONLY);
            Widgets.name(combo, () -> MESSAGES.text(name));
            combo.addListener(SWT.Selection, event -> chosen.run());
            return combo;
        }

        private ResultFormatter formatter() {
            return games.get(gameChoice.getSelectionIndex());
        }

        void showGame() {
            ResultFormatter formatter = formatter();
            tables = store.statistics().tables(formatter.game());
            tableChoice.setItems(tables.stream()
                    .map(table ->
                            formatter.table(table.variant(), table.category()).get())
                    .toArray(String[]::new));
            tableChoice.select(latest(
                    tables.stream().map(table -> lastPlayed(List.of(table))).toList()));
            tableChoice.setEnabled(!tables.isEmpty());
            reset.setEnabled(!tables.isEmpty());
            showTable();
        }

        private void showTable() {
            Stream.of(page.getChildren()).forEach(Control::dispose);
            if (tables.isEmpty()) {
                page.setLayout(new GridLayout());
                Label nothing = Widgets.label(
                        page, MESSAGES.text("no-results", formatter().name()));
                GridDataFactory.swtDefaults()
                        .align(SWT.CENTER, SWT.CENTER)
                        .grab(true, true)
                        .applyTo(nothing);
            } else {
                new TablePage(tables.get(tableChoice.getSelectionIndex()), formatter()).fill(page);
                tableChoice.setToolTipText(tableChoice.getText().replace("&", "&&"));
            }
            page.layout(true, true);
        }

        private void askToReset() {
            ResultFormatter formatter = formatter();
            Text question = MESSAGES.text(
                    "reset.question",
                    formatter.name(),
                    tables.stream().mapToInt(StatisticsTable::played).sum());
            if (confirm(getShell(), MESSAGES.text("reset.title"), question, MESSAGES.text("reset.action"))) {
                store.statistics().reset(formatter.game().id());
                showGame();
                gameChoice.setFocus();
            }
        }
    }
}
