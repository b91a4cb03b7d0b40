package org.asobiba.reversi.view.classic;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.openings.BalancedOpenings;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.reversi.view.board.BoardArt;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Asks for the opening from which games start. The list is searched by name or by moves, and the choice is shown on a board. */
final class StartDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(StartDialog.class);
    private static final int LONGEST_SEARCH = 120;

    private List<String> listed = List.of();
    private String chosen;

    /** The choice is a value of {@link MatchOptions#OPENING}. */
    StartDialog(Shell parent, String chosen) {
        super(parent, MESSAGES.text("opening.title"));
        this.chosen = chosen.toLowerCase(Locale.ROOT);
    }

    Optional<String> ask() {
        return open() == OK ? Optional.of(chosen) : Optional.empty();
    }

    /** The values of the option whose names hold what was typed, or whose moves begin with it. One of just that name is first. */
    static List<String> matching(String typed) {
        String wanted = plain(typed);
        return Stream.concat(
                        Stream.of(MatchOptions.STANDARD, MatchOptions.BALANCED),
                        Openings.all().stream().map(Opening::id))
                .filter(value -> {
                    Text name = MatchOptions.nameOfOpening(value);
                    return plain(name.get()).contains(wanted)
                            || plain(name.in(Locale.ENGLISH)).contains(wanted)
                            || plain(movesOf(value)).startsWith(wanted);
                })
                .sorted(Comparator.comparing(
                        value -> !plain(MatchOptions.nameOfOpening(value).get()).equals(wanted)
                                && !plain(value).equals(wanted)))
                .toList();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("opening.use"));
    }

    @Override
    protected void fill(Composite body) {
        ((GridLayout) body.getLayout()).numColumns = 2;
        new Controls(body).filter();
    }

    private void paint(Surface surface, Box box) {
        if (listed.isEmpty()) {
            return;
        }
        if (MatchOptions.BALANCED.equals(chosen)) {
            MatchPictures.paintRandom(surface, box.fit(1.5));
            return;
        }
        Optional<Opening> opening = Openings.byId(chosen);
        Grid grid = BoardArt.fit(box);
        BoardArt.paint(surface, grid);
        DiscArt.paintAll(surface, grid, opening.map(Opening::end).orElse(Position.START));
        opening.map(Opening::moves)
                .ifPresent(moves -> SquareMark.LAST.paint(
                        surface, grid, moves.get(moves.size() - 1).bit()));
    }

    private static Text about(String value) {
        return MatchOptions.BALANCED.equals(value)
                ? MESSAGES.text("opening.balanced", BalancedOpenings.LENGTH)
                : Text.of(movesOf(value));
    }

    private static String movesOf(String value) {
        return Openings.byId(value).stream()
                .flatMap(opening -> opening.moves().stream())
                .map(Square::toString)
                .collect(Collectors.joining(" "));
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private final class Controls {
        private final org.eclipse.swt.widgets.Text search;
        private final Canvas board;
        private final org.eclipse.swt.widgets.List list;
        private final Label moves;

        Controls(Composite body) {
            search = new org.eclipse.swt.widgets.Text(body, SWT.BORDER);
            search.setMessage(MESSAGES.text("opening.search").get());
            search.setTextLimit(LONGEST_SEARCH);
            Widgets.name(search, () -> MESSAGES.text("opening.search"));
            GridDataFactory.fillDefaults().applyTo(search);
            board = Widgets.picture(body, StartDialog.this::paint);
            GridDataFactory.fillDefaults()
                    .span(1, 2)
                    .grab(true, true)
                    .hint(Widgets.ems(body, 17), Widgets.ems(body, 17))
                    .applyTo(board);
            list = new org.eclipse.swt.widgets.List(body, SWT.SINGLE | SWT.V_SCROLL | SWT.BORDER);
            Widgets.name(list, () -> MESSAGES.text("opening.title"));
            GridDataFactory.fillDefaults()
                    .grab(false, true)
                    .hint(Widgets.ems(body, 15), Widgets.ems(body, 13))
                    .applyTo(list);
            moves = Widgets.note(body, Text.NONE);
            GridDataFactory.fillDefaults()
                    .span(2, 1)
                    .hint(1, Widgets.ems(body, 2.8))
                    .applyTo(moves);
            search.addListener(SWT.Modify, event -> filter());
            search.addListener(SWT.KeyDown, event -> {
                if (event.keyCode == SWT.ARROW_DOWN) {
                    event.doit = false;
                    list.setFocus();
                }
            });
            list.addListener(SWT.Selection, event -> {
                if (list.getSelectionIndex() >= 0) {
                    chosen = listed.get(list.getSelectionIndex());
                    showChoice();
                }
            });
            list.addListener(SWT.DefaultSelection, event -> okPressed());
        }

        void filter() {
            listed = matching(search.getText());
            list.setItems(listed.stream()
                    .map(value -> MatchOptions.nameOfOpening(value).get())
                    .toArray(String[]::new));
            chosen = listed.isEmpty()
                            || listed.contains(chosen) && search.getText().isEmpty()
                    ? chosen
                    : listed.get(0);
            list.setSelection(listed.indexOf(chosen));
            showChoice();
        }

        private void showChoice() {
            Widgets.say(moves, listed.isEmpty() ? MESSAGES.text("opening.none") : about(chosen));
            Optional.ofNullable(getButton(OK)).ifPresent(use -> use.setEnabled(!listed.isEmpty()));
            board.redraw();
        }
    }
}
