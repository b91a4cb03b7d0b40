package org.asobiba.reversi.view.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.Ply;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.study.library.FoundGame;
import org.asobiba.reversi.study.library.FoundGames;
import org.asobiba.reversi.study.library.GameLibrary;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Finds games of the library by player, event, year, moves or position, and opens one. */
final class GameSearchDialog extends Sheet {
    /** A native table slows down with its rows, and nobody scrolls further than this. */
    private static final int MAX_ROWS = 1000;

    private final GameLibrary library;
    private final Position board;
    private final TypedSearch initial;
    private Optional<Results> results = Optional.empty();
    private Optional<ChosenGame> chosen = Optional.empty();

    private GameSearchDialog(Shell parent, GameLibrary library, Position board, TypedSearch initial) {
        super(parent, LibraryLabels.of("games.title"));
        this.library = library;
        this.board = board;
        this.initial = initial;
    }

    /** The game that the player chooses, if any.  */
    static Optional<ChosenGame> ask(Shell parent, GameLibrary library, Position board, TypedSearch initial) {
        GameSearchDialog dialog = new GameSearchDialog(parent, library, board, initial);
        dialog.open();
        return dialog.chosen;
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(LibraryLabels.of("open"));
    }

    @Override
    protected void fill(Composite body) {
        results = Optional.of(new Results(body));
    }

    @Override
    protected void okPressed() {
        results.ifPresent(Results::openSelected);
    }

    /** A game, the place in it that was searched for, and the search that found it. */
    record ChosenGame(GameTree game, MovePath place, TypedSearch search) {
        boolean passesThrough(Position position) {
            GameRecord line = game.mainLine();
            return Stream.concat(line.plies().stream().map(Ply::before), Stream.of(line.end()))
                    .anyMatch(position::equals);
        }
    }

    private record Answer(Optional<Position> position, FoundGames games) {}

    /** The fields, and the list of what they find. */
    private final class Results {
        private final LatestQuery query;
        private final org.eclipse.swt.widgets.Text player;
        private final Combo colour;
        private final org.eclipse.swt.widgets.Text opponent;
        private final org.eclipse.swt.widgets.Text event;
        private final org.eclipse.swt.widgets.Text years;
        private final PositionFields position;
        private final Table table;
        private final Label summary;
        private final Label source;
        private Answer answer = new Answer(Optional.empty(), FoundGames.NONE);
        private boolean searching;

        Results(Composite body) {
            query = new LatestQuery(Widgets.background(body));
            Composite grid = new Composite(body, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(4)
                    .spacing(Widgets.ems(body, 0.7), Widgets.ems(body, 0.3))
                    .applyTo(grid);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
            Widgets.label(grid, LibraryLabels.of("player"));
            Composite side = new Composite(grid, SWT.NONE);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(side);
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(Widgets.ems(body, 2), SWT.DEFAULT)
                    .applyTo(side);
            player = SearchFields.line(
                    side,
                    LibraryLabels.of("player"),
                    Text.NONE,
                    initial.filter().player(),
                    this::search);
            colour = SearchFields.colours(side, initial.filter().colour(), this::search);
            opponent = field(grid, "opponent", Text.NONE, initial.filter().opponent());
            event = field(grid, "event", Text.NONE, initial.filter().event());
            years = field(
                    grid,
                    "years",
                    LibraryLabels.of("example", "2010-2019"),
                    initial.filter().years());
            position = new PositionFields(grid, initial.position(), this::search);
            table = createTable(body);
            Stream.of(player, opponent, event, years)
                    .forEach(field -> field.addListener(SWT.KeyDown, key -> {
                        if (key.keyCode == SWT.ARROW_DOWN) {
                            key.doit = false;
                            table.setFocus();
                        }
                    }));
            summary = Widgets.label(body, Text.NONE);
            source = Widgets.note(body, Text.NONE);
            Stream.of(summary, source).forEach(GridDataFactory.fillDefaults().hint(1, Widgets.ems(body, 1.5))::applyTo);
            search();
        }

        /** Enter, pressed straight after typing, must not open a game of the search before. */
        void openSelected() {
            selected().filter(any -> !searching).ifPresent(game -> {
                Optional<Position> asked = answer.position();
                query.ask(game::whole, tree -> choose(tree, asked), reason -> {
                    Sheet.tell(getShell(), LibraryLabels.of("games.title"), LibraryLabels.of("moves-only", reason));
                    choose(game.bare(), asked);
                });
            });
        }

        private void choose(GameTree game, Optional<Position> asked) {
            GameRecord line = game.mainLine();
            int played = asked.map(reached -> line.start().empties() - reached.empties())
                    .orElse(0);
            chosen = Optional.of(new ChosenGame(game, new MovePath(line.moves().subList(0, played)), typed()));
            close();
        }

        private org.eclipse.swt.widgets.Text field(Composite grid, String key, Text hint, String value) {
            Widgets.label(grid, LibraryLabels.of(key));
            return SearchFields.line(grid, LibraryLabels.of(key), hint, value, this::search);
        }

        private Table createTable(Composite body) {
            Table games = new Table(
                    body, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
            games.setHeaderVisible(true);
            Widgets.name(games, () -> LibraryLabels.of("games.title"));
            WeightedColumns.add(
                    games,
                    List.of(
                            new WeightedColumns.Column(ReversiTexts.name(DiscColour.BLACK), 12, SWT.LEFT),
                            new WeightedColumns.Column(ReversiTexts.name(DiscColour.WHITE), 12, SWT.LEFT),
                            new WeightedColumns.Column(LibraryLabels.of("column.result"), 6, SWT.LEFT),
                            new WeightedColumns.Column(LibraryLabels.of("column.date"), 7, SWT.LEFT),
                            new WeightedColumns.Column(LibraryLabels.of("event"), 14, SWT.LEFT)));
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Widgets.ems(body, 53), Widgets.ems(body, 26))
                    .applyTo(games);
            games.addListener(
                    SWT.SetData,
                    asked -> game(asked.index).ifPresent(game -> {
                        RecordDetails details = game.details();
                        ((TableItem) asked.item).setText(new String[] {
                            details.black(),
                            details.white(),
                            LibraryLabels.result(game.result()).get(),
                            details.date(),
                            details.event()
                        });
                    }));
            games.addListener(SWT.Selection, picked -> showSelection());
            games.addListener(SWT.DefaultSelection, picked -> openSelected());
            return games;
        }

        private TypedSearch typed() {
            TypedFilter filter = new TypedFilter(
                    player.getText(),
                    SearchFields.colourOf(colour),
                    opponent.getText(),
                    event.getText(),
                    years.getText());
            return new TypedSearch(filter, position.typed());
        }

        private void search() {
            TypedSearch typed = typed();
            searching = true;
            query.ask(
                    () -> {
                        Optional<Position> asked = typed.position().parse(board);
                        return new Answer(
                                asked, library.search(asked, typed.filter().parse(), MAX_ROWS));
                    },
                    found -> show(found, count(found)),
                    reason -> show(new Answer(Optional.empty(), FoundGames.NONE), reason));
        }

        private void show(Answer found, Text words) {
            // On GTK, removing rows from a virtual table that has a selection asks for the data of rows that are gone.
            table.deselectAll();
            answer = found;
            searching = false;
            table.setItemCount(found.games().newest().size());
            table.clearAll();
            table.setSelection(0);
            if (Widgets.say(summary, words)) {
                Widgets.announce(summary, words);
            }
            showSelection();
        }

        private void showSelection() {
            Optional<FoundGame> game = selected();
            Widgets.say(
                    source,
                    game.map(found -> LibraryLabels.of(
                                    "source",
                                    found.number(),
                                    found.file().getFileName(),
                                    LibraryLabels.result(found.result())))
                            .orElse(Text.NONE));
            Optional.ofNullable(getButton(OK)).ifPresent(open -> open.setEnabled(game.isPresent()));
        }

        private Optional<FoundGame> selected() {
            return game(table.getSelectionIndex());
        }

        private Optional<FoundGame> game(int row) {
            List<FoundGame> games = answer.games().newest();
            return 0 <= row && row < games.size() ? Optional.of(games.get(row)) : Optional.empty();
        }

        private static Text count(Answer answer) {
            FoundGames found = answer.games();
            if (found.newest().isEmpty()) {
                return LibraryLabels.of(answer.position().isPresent() ? "found.none-here" : "found.none");
            }
            int all = found.total().games();
            Text count = all > found.newest().size()
                    ? LibraryLabels.of("found.newest", found.newest().size(), all)
                    : LibraryLabels.of("found", all);
            return Text.join(" · ", List.of(count, LibraryLabels.shares(found.total())));
        }
    }
}
