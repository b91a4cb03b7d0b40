package org.asobiba.concentration.view.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.Board;
import org.asobiba.ui.Table;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Gives one game the pictures that its options name, and the ways to choose others. */
public final class OwnPictures {
    /** The option that holds a deck's name. */
    public static final String OPTION = "pictures";

    private static final Pattern PICTURE_NAME = Pattern.compile("(?is).*\\.(jpe?g|mpo|png|gif|bmp|webp|hei[cf]|avif)");

    private final Table<Pick, PublicState> table;
    private final Consumer<List<Face>> faces;
    private final Errands errands;
    private final String deck;
    private final int needed;

    private OwnPictures(Table<Pick, PublicState> table, Consumer<List<Face>> faces) {
        this.table = table;
        this.faces = faces;
        errands = new Errands(table.shell().getDisplay());
        deck = table.view().settings().look().pictures();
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
        board.onClose(pictures.errands::end);
        return table.isReplay()
                ? board
                : board.withExtras(pictures::createButton).onFiles(pictures::take);
    }

    /** Whether a file that is opened away from a board seems meant for a deck. On a board, any file is tried. */
    public static boolean suits(Path file) {
        return Files.isDirectory(file) || PICTURE_NAME.matcher(file.toString()).matches();
    }

    private void load() {
        if (deck.isEmpty()) {
            return;
        }
        // A card that is turned before its picture is ready must not show a face that it will then lose.
        faces.accept(Collections.nCopies(
                needed, new Face(OwnPictures.class, DialogMessages.say("loading"), (surface, card) -> {})));
        long variety = table.variety();
        errands.run(
                () -> Errands.store().draw(deck, needed, variety).stream()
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
        Button button = Widgets.button(parent, DialogMessages.say("button"), () -> errands.post(this::choose));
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

    /** The dialog waits until the drop is over, or the program that the files came from would wait for it. */
    private void take(List<Path> files) {
        errands.post(() -> ImportDialog.ask(table.shell(), files, DialogMessages.say("action.play"))
                .ifPresent(this::playWith));
    }

    private void playWith(String name) {
        table.startWith(OPTION, name);
    }
}
