package org.asobiba.reversi.view.library;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.study.library.GameLibrary;
import org.asobiba.reversi.study.library.LibraryFolders;
import org.asobiba.ui.TabSite;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** The library's page in Study: what was played in the position on the board, how often and with what result. */
public final class LibraryPanel {
    private final LibraryState state;
    private final BiConsumer<GameTree, MovePath> open;
    private final Composite root;
    private final StackLayout pages = new StackLayout();
    private final Composite welcome;
    private final Composite explorer;
    private final LatestQuery query;
    private final org.eclipse.swt.widgets.Text player;
    private final Combo colour;
    private final org.eclipse.swt.widgets.Text years;
    private final PlayedMovesTable moves;
    private final Label status;
    private final Button games;
    private Position position = Position.START;
    private boolean mayBeStale;

    /** While the board stays in this game, the search that found it is offered again, to go on to the next game. */
    private Optional<GameSearchDialog.ChosenGame> opened = Optional.empty();

    /**
     * Makes one control in the parent, and starts to read the library.
     *
     * @param play takes a move that was chosen in the position last shown
     * @param open takes a game that was found, and the place in it that was searched for
     * @param takesKey gets the code and modifiers of keys pressed in the list of moves, such as Left to step back, and tells
     *     whether it used them
     */
    public LibraryPanel(
            Composite parent,
            TabSite site,
            Consumer<Square> play,
            BiConsumer<GameTree, MovePath> open,
            BiPredicate<Integer, Integer> takesKey) {
        this.open = open;
        root = new Composite(parent, SWT.NONE);
        root.setLayout(pages);
        Background background = Widgets.background(root);
        state = new LibraryState(site.householdFile(LibraryFolders.FILE, LibraryFolders.VERSION), background);
        query = new LatestQuery(background);
        welcome = createWelcome();
        explorer = new Composite(root, SWT.NONE);
        int space = Widgets.ems(root, 0.3);
        GridLayoutFactory.fillDefaults().spacing(space, space).applyTo(explorer);
        Composite fields = row(3, false);
        player = SearchFields.line(
                fields, LibraryLabels.of("player"), LibraryLabels.of("player"), "", this::filterChanged);
        colour = SearchFields.colours(fields, Optional.empty(), this::filterChanged);
        years = SearchFields.line(
                fields, LibraryLabels.of("years"), LibraryLabels.of("years"), "", this::filterChanged);
        GridDataFactory.swtDefaults().hint(Widgets.ems(root, 4.8), SWT.DEFAULT).applyTo(years);
        // The rows of a position that has just left the board stay until the next answer comes.
        moves = new PlayedMovesTable(
                explorer,
                (listedIn, move) -> {
                    if (listedIn.equals(position)) {
                        play.accept(move);
                    }
                },
                takesKey);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(moves.control());
        status = Widgets.note(explorer, Text.NONE);
        GridDataFactory.fillDefaults().hint(1, Widgets.ems(root, 1.4)).applyTo(status);
        Composite buttons = row(2, true);
        games = Widgets.button(buttons, LibraryLabels.of("games"), this::search);
        Button folders =
                Widgets.button(buttons, LibraryLabels.of("folders"), () -> FoldersDialog.show(root.getShell(), state));
        Stream.of(games, folders)
                .forEach(GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT)::applyTo);
        state.listen(this::update);
        refreshOnReturn();
        update();
    }

    /** The control, to be laid out. */
    public Control control() {
        return root;
    }

    /** Shows the games that reached a position. */
    public void show(Position shown) {
        position = shown;
        opened = opened.filter(game -> game.passesThrough(shown));
        update();
    }

    private Composite createWelcome() {
        Composite page = new Composite(root, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(page);
        Widgets.mainButton(page, LibraryLabels.of("add"), () -> {
            if (Sheet.askForAdult(root.getShell())) {
                FoldersDialog.add(root.getShell(), state);
            }
        });
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, SWT.DEFAULT)
                .applyTo(Widgets.label(page, LibraryLabels.of("welcome")));
        return page;
    }

    private Composite row(int columns, boolean equal) {
        Composite row = new Composite(explorer, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .equalWidth(equal)
                .spacing(Widgets.ems(root, 0.3), 0)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** Files change while the player is in another program, so they are looked at again when the page is next seen. */
    private void refreshOnReturn() {
        Shell shell = root.getShell();
        Listener returned = event -> {
            mayBeStale = true;
            explorer.redraw();
        };
        shell.addListener(SWT.Activate, returned);
        root.addListener(SWT.Dispose, event -> shell.removeListener(SWT.Activate, returned));
        explorer.addListener(SWT.Paint, event -> {
            if (mayBeStale) {
                mayBeStale = false;
                state.refresh();
            }
        });
    }

    private void filterChanged() {
        opened = Optional.empty();
        update();
    }

    private void update() {
        Control page = state.isReady() && state.folders().paths().isEmpty() ? welcome : explorer;
        if (pages.topControl != page) {
            pages.topControl = page;
            root.layout();
        }
        GameLibrary library = state.library();
        games.setEnabled(library.size() > 0);
        Position asked = position;
        TypedFilter typed = typed();
        query.ask(
                () -> library.report(asked, typed.parse()),
                report -> {
                    moves.show(asked, report);
                    say(LibraryStatus.of(
                            library, state.progress(), report.total().games()));
                },
                this::say);
    }

    private void say(Text words) {
        Widgets.say(status, words);
        moves.describe(words);
    }

    private TypedFilter typed() {
        return new TypedFilter(player.getText(), SearchFields.colourOf(colour), "", "", years.getText());
    }

    private void search() {
        TypedSearch initial = opened.map(GameSearchDialog.ChosenGame::search)
                .orElseGet(() -> new TypedSearch(typed(), PositionFields.Typed.initial(position)));
        GameSearchDialog.ask(root.getShell(), state.library(), position, initial)
                .ifPresent(chosen -> {
                    opened = Optional.of(chosen);
                    open.accept(chosen.game(), chosen.place());
                });
    }
}
