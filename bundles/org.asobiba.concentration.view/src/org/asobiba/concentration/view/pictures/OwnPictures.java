package org.asobiba.concentration.view.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Table;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Gives one game the pictures that its options name, and the ways to choose others. */
public final class OwnPictures {
    private static final Pattern PICTURE_NAME = Pattern.compile("(?is).*\\.(jpe?g|mpo|png|gif|bmp|webp|hei[cf]|avif)");

    private final Table<Pick, PublicState> table;
    private final Consumer<List<Face>> faces;

    private final String deck;
    private final int needed;

    private OwnPictures(Table<Pick, PublicState> table, Consumer<List<Face>> faces) {
        this.table = table;
        this.faces = faces;

        deck = table.option(DisplayOptions.PICTURES);
        needed = table.view().settings().board().faces();
    }

    /**
     * Adds own pictures to a board.
     *
     * @param faces is given the pictures that take the place of the first faces
     */
    public static <E> Board<Pick, PublicState, E> addTo(
            Board<Pick, PublicState, E> board, Table<Pick, PublicState> table, Consumer<List<Face>> faces) {
        OwnPictures pictures = new OwnPictures(table, faces);
        pictures.load();

        if (table.isReplay()) {
            return board;
        }
        board.onFiles(pictures::take);
        // The button leads to files and to deleting decks. For a small child, an adult gets there through Preferences.
        return table.isForSmallChild() ? board : board.withExtras(pictures::createButton);
    }

    /** Opens the one place in which decks are chosen, made and changed. */
    public static Optional<DeckChoice> ask(Shell parent, DisplayOptions display, DeckChoice present) {
        String name = present instanceof DeckChoice.Own own ? own.storedName() : "";
        return DeckDialog.ask(parent, name, DialogMessages.say("action.use"), deleted -> {})
                .map(chosen -> chosen.isEmpty()
                        ? new DeckChoice.Classic(display.deck().defaultValue())
                        : new DeckChoice.Own(chosen));
    }

    /** Whether a file that is opened away from a board seems meant for a deck. On a board, any file is tried. */
    public static boolean suits(Path file) {
        return Files.isDirectory(file) || PICTURE_NAME.matcher(file.toString()).matches();
    }

    /** The player's decks, which all three games share. Call it in the background: it loads the pictures bundle. */
    static DeckStore store() {
        return new DeckStore(GameView.dataFolder("concentration").resolve("decks"));
    }

    private void load() {
        if (deck.isEmpty()) {
            return;
        }
        // Faces are blank until the pictures load. A built-in face would change under the player's eyes.
        faces.accept(Collections.nCopies(
                needed, new Face(OwnPictures.class, DialogMessages.say("loading"), (surface, card) -> {})));
        long variety = table.variety();
        table.background()
                .start(
                        task -> store().draw(deck, needed, variety).stream()
                                .map(PhotoFace::face)
                                .toList(),
                        pictures -> {
                            show(pictures);
                            if (pictures.size() < needed) {
                                table.notice(DialogMessages.say("notice.too-few", pictures.size(), needed));
                            }
                        },
                        reason -> {
                            show(List.of());
                            table.notice(DialogMessages.say("notice.fallback", reason));
                        });
    }

    private void show(List<Face> pictures) {
        faces.accept(pictures);
        table.refresh();
    }

    private Runnable createButton(Composite extras) {
        // The listener goes on a composite of our own, because the given one outlives this game.
        extras.setLayout(new FillLayout());
        Composite parent = new Composite(extras, SWT.NONE);
        Button button = Widgets.button(parent, DialogMessages.say("button"), () -> later(this::choose));
        GridLayoutFactory.fillDefaults().applyTo(parent);
        GridData place = new GridData(SWT.FILL, SWT.END, true, true);
        button.setLayoutData(place);
        parent.addListener(SWT.Resize, event -> {
            // Its text grows with the window. It is shown whole or not at all.
            int least = button.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
            place.heightHint = Math.max(least, Widgets.ems(parent, 2.75));
            button.setVisible(parent.getSize().y >= least);
        });
        return () -> {};
    }

    private void choose() {
        DeckDialog.ask(table.shell(), deck, DialogMessages.say("action.play"), deleted -> {})
                .ifPresent(this::playWith);
    }

    /** Opens the dialog after the drop has ended. Opened during it, the dialog would freeze the file manager. */
    private void take(List<Path> files) {
        later(() -> ImportDialog.ask(table.shell(), files, DialogMessages.say("action.play"))
                .ifPresent(this::playWith));
    }

    /** Runs an action after the present event, unless the board has gone by then. */
    private void later(Runnable action) {
        table.background().start(task -> action, Runnable::run, table::notice);
    }

    private void playWith(String name) {
        table.startWith(DisplayOptions.PICTURES, name);
    }
}
