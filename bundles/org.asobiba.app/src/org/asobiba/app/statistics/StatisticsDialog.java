package org.asobiba.app.statistics;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Scroller;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.core.Background;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.HeadToHead;
import org.asobiba.storage.Person;
import org.asobiba.storage.Result;
import org.asobiba.storage.ResultExport;
import org.asobiba.storage.Statistics;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Store;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The Statistics window: one person's stars, opponents and tables in one game at a time. */
final class StatisticsDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(StatisticsDialog.class);
    private static final double WIDTH_EMS = 49;
    private static final double PAGE_HEIGHT_EMS = 39;
    private static final double TABLE_HEIGHT_EMS = 21.5;
    /** About as many Latin letters as the list of tables has room for. */
    private static final int LONG_LABEL = 45;

    private final Store store;
    private final List<InstalledGame> games;
    private final Optional<String> wanted;

    /** It opens on the wanted game, or else on the one that was last finished among those that are loaded. */
    StatisticsDialog(Shell parent, Store store, List<InstalledGame> games, Optional<String> wanted) {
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
            new Content(body).showWhenLoaded();
        }
    }

    private int firstGame() {
        int index = games.stream().map(InstalledGame::id).toList().indexOf(wanted.orElse(""));
        return index >= 0
                ? index
                : latest(games.stream().map(each -> store.statistics().results(each.id())));
    }

    /** The index of the list with the latest result. */
    private static int latest(Stream<List<Result>> lists) {
        List<Instant> times = lists.map(results -> results.isEmpty()
                        ? Instant.MIN
                        : results.get(results.size() - 1).when())
                .toList();
        return times.indexOf(Collections.max(times));
    }

    private static Combo choice(Composite parent, String name, Stream<Text> items, int first) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        Widgets.name(combo, () -> MESSAGES.text(name));
        combo.setItems(items.map(Text::get).toArray(String[]::new));
        combo.select(first);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(combo);
        return combo;
    }

    /** The controls, which exist only once the window does. */
    private final class Content {
        private final Combo gameChoice;
        private final Button reset;
        private final Scroller scroller;
        private final Background background;
        private Person person = store.people().current();

        Content(Composite body) {
            background = Widgets.background(body);
            List<Person> people = Stream.concat(store.people().list().stream(), Stream.of(person))
                    .distinct()
                    .toList();
            if (people.size() > 1) {
                new PersonStrip(body, people, person, chosen -> {
                    person = chosen;
                    showWhenLoaded();
                });
            }
            Composite bar = new Composite(body, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(3)
                    .margins(3, 0)
                    .spacing(Widgets.ems(bar, 0.7), 0)
                    .applyTo(bar);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
            gameChoice = choice(bar, "game", games.stream().map(InstalledGame::name), firstGame());
            gameChoice.addListener(SWT.Selection, event -> showWhenLoaded());
            setButtonLayoutData(Widgets.button(bar, MESSAGES.text("export"), this::askToExport));
            reset = Widgets.button(bar, MESSAGES.text("reset"), this::askToReset);
            setButtonLayoutData(reset);
            scroller = new Scroller(body);
            GridLayoutFactory.fillDefaults().spacing(0, Widgets.ems(body, 0.4)).applyTo(scroller.content());
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Widgets.ems(body, WIDTH_EMS), Widgets.ems(body, PAGE_HEIGHT_EMS))
                    .applyTo(scroller.control());
            scroller.scrollByKeys(reset);
        }

        private InstalledGame game() {
            return games.get(gameChoice.getSelectionIndex());
        }

        private Statistics statistics() {
            return store.statistics(person.id());
        }

        void showWhenLoaded() {
            CompletableFuture<Void> loading = statistics().load(game().id());
            if (loading.isDone()) {
                show();
            } else {
                reset.setEnabled(false);
                // Asked again, since another person or game may have been chosen by then.
                background.start(
                        task -> loading.thenApply(loaded -> true).join(), loaded -> showWhenLoaded(), refusal -> {});
            }
        }

        private void show() {
            InstalledGame installed = game();
            Composite page = scroller.content();
            Stream.of(page.getChildren()).forEach(Control::dispose);
            List<StatisticsTable> tables = installed.ask(() -> statistics().tables(installed.game()), List.of());
            reset.setEnabled(!tables.isEmpty());
            ProgressCards.addStars(
                    page, installed, installed.ask(() -> statistics().stars(installed.game()), Map.of()));
            ProgressCards.addOpponents(
                    page, store.people(), HeadToHead.of(statistics().results(installed.id())));
            if (tables.isEmpty()) {
                Label nothing = Widgets.label(page, MESSAGES.text("no-results", installed.name()));
                GridDataFactory.swtDefaults()
                        .align(SWT.CENTER, SWT.CENTER)
                        .grab(true, true)
                        .applyTo(nothing);
            } else {
                addTables(page, tables, new ResultFormatter(installed));
            }
            page.layout(true, true);
            scroller.fit();
            Widgets.announce(page, Widgets.shownText(page));
        }

        private void addTables(Composite page, List<StatisticsTable> tables, ResultFormatter formatter) {
            ProgressCards.addHeading(page, MESSAGES.text("by-level"));
            Combo tableChoice = choice(
                    page,
                    "level",
                    tables.stream().map(table -> formatter.table(table.variant(), table.category())),
                    latest(tables.stream().map(StatisticsTable::results)));
            Label whole = Widgets.note(page, Text.NONE);
            GridData wholePlace = GridDataFactory.fillDefaults()
                    .hint(Scroller.NARROW, SWT.DEFAULT)
                    .create();
            whole.setLayoutData(wholePlace);
            Composite holder = new Composite(page, SWT.NONE);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Scroller.NARROW, Widgets.ems(page, TABLE_HEIGHT_EMS))
                    .applyTo(holder);
            Runnable showTable = () -> {
                // The list cuts a long label short, so it is given again in full.
                wholePlace.exclude = tableChoice.getText().length() < LONG_LABEL;
                whole.setVisible(!wholePlace.exclude);
                Widgets.say(whole, Text.of(tableChoice.getText()));
                Stream.of(holder.getChildren()).forEach(Control::dispose);
                new ResultsPage(tables.get(tableChoice.getSelectionIndex()), formatter).fill(holder);
            };
            showTable.run();
            tableChoice.addListener(SWT.Selection, event -> {
                showTable.run();
                Widgets.announce(holder, Widgets.shownText(holder));
                page.layout(true, true);
                scroller.fit();
            });
        }

        private void askToExport() {
            Text title = MESSAGES.text("export.title");
            FileDialog dialog = new FileDialog(getShell(), SWT.SAVE);
            dialog.setText(title.get());
            dialog.setFilterExtensions("*.csv");
            dialog.setFileName("asobiba-" + LocalDate.now() + ".csv");
            dialog.setOverwrite(true);
            dialog.openDialog().ifPresent(file -> {
                // The file is wanted even if this window is closed first, so the work belongs to the main one.
                Shell window = getParentShell();
                Consumer<Text> say = words -> tell(gameChoice.isDisposed() ? window : getShell(), title, words);
                Widgets.background(window)
                        .start(
                                task -> ResultExport.of(store, store.people().list(), Optional.empty(), this::hasLevel)
                                        .writeCsv(Path.of(file)),
                                written -> say.accept(MESSAGES.text("exported", String.valueOf(written.getFileName()))),
                                say);
            });
        }

        private boolean hasLevel(String gameId, Variant variant) {
            return games.stream()
                    .filter(each -> each.id().equals(gameId))
                    .allMatch(each -> each.ask(() -> Lineups.hasLevel(each.game(), variant), true));
        }

        private void askToReset() {
            InstalledGame installed = game();
            Text question = MESSAGES.text(
                    store.people().list().size() > 1 ? "reset.question.person" : "reset.question",
                    installed.name(),
                    statistics().results(installed.id()).size(),
                    PersonFaces.politeName(person));
            if (confirm(getShell(), MESSAGES.text("reset.title"), question, MESSAGES.text("reset.action"))) {
                statistics().reset(installed.id());
                show();
                gameChoice.setFocus();
            }
        }
    }
}
