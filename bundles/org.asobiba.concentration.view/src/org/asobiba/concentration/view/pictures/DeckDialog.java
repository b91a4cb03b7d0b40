package org.asobiba.concentration.view.pictures;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.concentration.pictures.StoredDeck;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Where the player chooses, makes and deletes decks. A deck is given by its name, and no deck by an empty one. */
final class DeckDialog extends Sheet {
    /** Enough to recognise a deck by, and to fill the largest board. */
    private static final int PREVIEWED = 30;

    private final String present;
    private final Text action;
    private final Consumer<String> deleted;
    private Optional<Form> form = Optional.empty();
    private Optional<String> choice = Optional.empty();

    private DeckDialog(Shell parent, String present, Text action, Consumer<String> deleted) {
        super(parent, DialogMessages.say("decks.title"));
        this.present = present;
        this.action = action;
        this.deleted = deleted;
    }

    /**
     * The deck that the player chose or made, unless they cancelled.
     *
     * @param deleted hears of each deck that is deleted, which Cancel does not undo
     */
    static Optional<String> ask(Shell parent, String present, Text action, Consumer<String> deleted) {
        DeckDialog sheet = new DeckDialog(parent, present, action, deleted);
        sheet.open();
        return sheet.choice;
    }

    @Override
    protected void fill(Composite body) {
        form = Optional.of(new Form(body));
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(action);
    }

    @Override
    protected void okPressed() {
        choice = form.map(Form::selected);
        close();
    }

    private void addFolder() {
        DirectoryDialog dialog = new DirectoryDialog(getShell());
        dialog.setText(DialogMessages.say("decks.folder.title").get());
        dialog.setFilterPath(picturesFolder());
        dialog.openDialog().ifPresent(folder -> add(List.of(folder)));
    }

    private void addPictures() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setText(DialogMessages.say("decks.pictures.title").get());
        dialog.setFilterPath(picturesFolder());
        if (dialog.open() != null) {
            add(Stream.of(dialog.getFileNames())
                    .map(file -> new File(dialog.getFilterPath(), file).getPath())
                    .toList());
        }
    }

    private static String picturesFolder() {
        File home = new File(System.getProperty("user.home"));
        return Stream.of("Pictures", "ピクチャ", "画像")
                .map(name -> new File(home, name))
                .filter(File::isDirectory)
                .findFirst()
                .orElse(home)
                .getPath();
    }

    private void add(List<String> files) {
        try {
            choice = ImportDialog.ask(getShell(), files.stream().map(Path::of).toList(), action);
        } catch (InvalidPathException e) {
            Sheet.tell(getShell(), DialogMessages.say("import.title"), DialogMessages.say("failed", e.getMessage()));
        }
        if (choice.isPresent()) {
            close();
        }
    }

    private final class Form {
        private final Background background;
        private final org.eclipse.swt.widgets.List list;
        private final CardPreview preview;
        private final Button delete;
        private List<String> names = List.of();

        Form(Composite body) {
            background = Widgets.background(body);
            Composite columns = FormRows.row(body, 2);
            GridDataFactory.fillDefaults().grab(true, true).applyTo(columns);
            list = new org.eclipse.swt.widgets.List(columns, SWT.SINGLE | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL);
            GridDataFactory.fillDefaults()
                    .hint(Widgets.ems(body, 14), Widgets.ems(body, 10))
                    .applyTo(list);
            Widgets.name(list, () -> DialogMessages.say("decks.title"));
            list.addListener(SWT.Selection, event -> showSelected());
            list.addListener(SWT.DefaultSelection, event -> okPressed());
            preview = new CardPreview(columns);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Widgets.ems(body, 25), Widgets.ems(body, 17))
                    .applyTo(preview.control());
            Composite buttons = FormRows.row(body, 3);
            FormRows.sized(Widgets.button(buttons, DialogMessages.say("decks.folder"), DeckDialog.this::addFolder));
            FormRows.sized(Widgets.button(buttons, DialogMessages.say("decks.pictures"), DeckDialog.this::addPictures));
            delete = FormRows.sized(Widgets.button(buttons, DialogMessages.say("decks.delete"), this::deleteSelected));
            delete.setEnabled(false);
            background.start(task -> OwnPictures.store().list(), this::show, preview::clear);
        }

        /** While the list is still loading, this is the deck that was in use when the dialog opened. */
        String selected() {
            return list.getSelectionIndex() < 0 ? present : names.get(list.getSelectionIndex());
        }

        private void show(List<StoredDeck> decks) {
            names = Stream.concat(Stream.of(""), decks.stream().map(StoredDeck::name))
                    .toList();
            list.setItems(DialogMessages.say("none").get());
            decks.forEach(deck -> list.add(
                    DialogMessages.say("decks.item", deck.name(), deck.size()).get()));
            list.setSelection(Math.max(0, names.indexOf(present)));
            list.setFocus();
            showSelected();
        }

        private void showSelected() {
            String name = selected();
            delete.setEnabled(!name.isEmpty());
            preview.clear(name.isEmpty() ? DialogMessages.say("decks.hint") : DialogMessages.say("loading"));
            if (!name.isEmpty()) {
                background.start(
                        task -> OwnPictures.store().draw(name, PREVIEWED, 0).stream()
                                .map(PhotoFace::preview)
                                .toList(),
                        faces -> showIfSelected(name, faces, Text.NONE),
                        reason -> showIfSelected(name, List.of(), reason));
            }
        }

        private void showIfSelected(String name, List<Face> faces, Text otherwise) {
            if (name.equals(selected())) {
                preview.clear(otherwise);
                preview.add(faces);
            }
        }

        private void deleteSelected() {
            String name = selected();
            Text title = DialogMessages.say("delete.title");
            if (Sheet.confirm(
                    getShell(),
                    title,
                    DialogMessages.say("delete.question", name),
                    DialogMessages.say("delete.action"))) {
                background.start(
                        task -> {
                            OwnPictures.store().remove(name);
                            return OwnPictures.store().list();
                        },
                        decks -> {
                            deleted.accept(name);
                            show(decks);
                        },
                        reason -> Sheet.tell(getShell(), title, reason));
            }
        }
    }
}
