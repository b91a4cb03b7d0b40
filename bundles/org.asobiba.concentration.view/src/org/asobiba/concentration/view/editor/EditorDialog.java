package org.asobiba.concentration.view.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;

/** Makes or changes one deck. Closing it without saving keeps the work as a draft. */
final class EditorDialog extends Sheet {
    private final DeckStore store;
    private final DeckEdits edits;
    private final DraftKeeper drafts;
    private final boolean resumed;
    private Optional<Form> form = Optional.empty();
    private Optional<String> savedName = Optional.empty();
    private Optional<Text> draftProblem = Optional.empty();
    private boolean busy;

    /**
     * @param original the stored deck's name, or empty for a new one
     * @param draft unsaved work to go on with. One undo leads from it back to the saved deck.
     */
    EditorDialog(Shell parent, DeckStore store, String original, PairDeck saved, Optional<PairDeck> draft) {
        super(parent, EditorMessages.say(original.isEmpty() ? "editor.new" : "editor.change"));
        this.store = store;
        edits = new DeckEdits(saved);
        draft.ifPresent(edits::replaceWith);
        resumed = edits.canUndo();
        drafts = new DraftKeeper(store, original, saved, Widgets.background(parent), this::draftFailed);
    }

    /** The name under which the deck was saved, if it was. */
    Optional<String> ask() {
        open();
        return savedName;
    }

    /** Returns once the last change is in the store. Keep off the UI thread. */
    void awaitDraft() {
        drafts.flush();
    }

    @Override
    public void create() {
        super.create();
        FormRows.reword(getButton(IDialogConstants.CANCEL_ID), "editor.close");
        // Enter goes on to the next card, so it must never end the dialog.
        getShell().addListener(SWT.Traverse, event -> event.doit &= event.detail != SWT.TRAVERSE_RETURN);
        form.ifPresent(Form::start);
    }

    @Override
    protected void fill(Composite body) {
        form = Optional.of(new Form(body));
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(EditorMessages.say("editor.save"));
    }

    @Override
    protected void okPressed() {
        form.ifPresent(Form::save);
    }

    @Override
    public boolean close() {
        if (savedName.isEmpty() && (busy || !mayLoseWork())) {
            return false;
        }
        form = Optional.empty();
        return super.close();
    }

    private boolean mayLoseWork() {
        return draftProblem
                .map(reason -> Sheet.confirm(
                        getShell(),
                        EditorMessages.say("editor.change"),
                        EditorMessages.say("editor.no-draft", reason),
                        EditorMessages.say("editor.close-anyway")))
                .orElse(true);
    }

    private void draftFailed(Text reason) {
        draftProblem = Optional.of(reason);
        form.ifPresent(shown -> shown.complain(reason));
    }

    private final class Form implements PairForm.Owner {
        private final Shell shell;
        private final Background background;
        private final org.eclipse.swt.widgets.Text name;
        private final Button undo;
        private final Button redo;
        private final PairTable table;
        private final FaceMedia media;
        private final PairForm pair;
        private final Button twoBacks;
        private final StatusLines status;

        Form(Composite body) {
            shell = body.getShell();
            background = Widgets.background(body);
            Thumbnails thumbnails = new Thumbnails(store, background);
            Composite top = FormRows.row(body, 4);
            name = FormRows.nameField(top);
            undo = FormRows.sized(Widgets.button(top, EditorMessages.say("undo"), () -> change(edits::undo)));
            redo = FormRows.sized(Widgets.button(top, EditorMessages.say("redo"), () -> change(edits::redo)));
            Composite middle = FormRows.filling(FormRows.row(body, 2), 58, 31);
            Composite left = FormRows.filling(FormRows.row(middle, 1), 20, 10);
            table = new PairTable(left, edits, thumbnails, this::selected);
            FormRows.filling(table.control(), 4, 4);
            addRowButtons(FormRows.row(left, 4));
            Composite right = FormRows.filling(FormRows.row(middle, 1), 24, 10);
            media = new FaceMedia(shell, store, edits, this);
            pair = new PairForm(right, edits, thumbnails, media, this);
            FormRows.filling(pair.control(), 4, 4);
            twoBacks =
                    FormRows.check(right, EditorMessages.say("two-backs"), on -> change(() -> edits.setTwoBacks(on)));
            status = new StatusLines(body);
        }

        void start() {
            update();
            if (resumed) {
                status.report(EditorMessages.say("editor.resumed"));
            }
            name.addListener(SWT.Modify, event -> {
                if (!name.getText().equals(edits.deck().name())) {
                    change(() -> edits.rename(name.getText()));
                }
            });
            name.addListener(SWT.DefaultSelection, event -> pair.focus());
            table.control().addListener(SWT.DefaultSelection, event -> pair.focus());
            FilePrompts.acceptDrops(shell, this::add);
            listenForKeys(shell);
            if (edits.deck().name().isEmpty()) {
                name.setFocus();
            } else {
                table.control().setFocus();
            }
        }

        @Override
        public void change(Runnable change) {
            PairDeck before = edits.deck();
            try {
                if (!busy) {
                    change.run();
                }
                update();
            } catch (BadInput e) {
                update();
                complain(e.reason());
            }
            if (!edits.deck().equals(before)) {
                draftProblem = Optional.empty();
                drafts.changed(edits.deck());
            }
        }

        @Override
        public void complain(Text reason) {
            status.complain(reason);
        }

        @Override
        public void paste(String cells) {
            Optional<PairField> field = pair.focused();
            Pair row = edits.pairAt(edits.row());
            if (cells.isBlank()) {
                complain(EditorMessages.say("paste.empty"));
            } else {
                background.start(task -> Pasted.of(cells, field, row), this::take, this::complain);
            }
        }

        @Override
        public void dropped(PairSide side, List<Path> files) {
            if (files.size() == 1 && FaceMedia.isSound(files.get(0))) {
                media.setSound(side, files.get(0));
            } else if (files.size() == 1 && DeckDialogs.isPictureName(files.get(0))) {
                media.setPicture(side, files.get(0));
            } else {
                add(files);
            }
        }

        void save() {
            Optional<Integer> unfinished = edits.unfinishedRow();
            PairDeck deck = edits.finished();
            if (unfinished.isPresent()) {
                change(() -> edits.select(List.of(unfinished.get())));
                complain(EditorMessages.say("editor.unfinished", unfinished.get() + 1));
                pair.focus();
            } else if (!busy) {
                busy = true;
                background.start(task -> drafts.save(deck), this::saved, this::notSaved);
            }
        }

        private void saved(PairDeck deck) {
            savedName = Optional.of(deck.name());
            setReturnCode(OK);
            close();
        }

        private void notSaved(Text reason) {
            busy = false;
            complain(reason);
            if (edits.size() == 0) {
                pair.focus();
            } else {
                name.setFocus();
            }
        }

        private void addRowButtons(Composite row) {
            FormRows.shared(Widgets.menuButton(row, EditorMessages.say("add"), this::addMenu));
            for (int step : new int[] {-1, 1}) {
                Button button =
                        Widgets.button(row, Text.of(step < 0 ? "↑" : "↓"), () -> change(() -> edits.move(step)));
                Text words = EditorMessages.say(step < 0 ? "rows.up" : "rows.down");
                button.setToolTipText(words.get());
                Widgets.name(FormRows.sized(button), () -> words);
            }
            FormRows.shared(Widgets.menuButton(row, EditorMessages.say("rows"), this::rowMenu));
        }

        private List<Widgets.Choice> addMenu() {
            List<Widgets.Choice> items = new ArrayList<>(FilePrompts.menu(shell, this::add));
            items.add(FormRows.item("add.paste", () -> paste(FilePrompts.clipboard(shell.getDisplay()))));
            items.add(FormRows.item("add.row", this::insert));
            return items;
        }

        private List<Widgets.Choice> rowMenu() {
            return List.of(
                    FormRows.item("rows.remove", () -> change(edits::remove)),
                    FormRows.item("rows.duplicate", () -> change(edits::duplicate)),
                    FormRows.item("rows.top", () -> change(() -> edits.move(-edits.size()))),
                    FormRows.item("rows.bottom", () -> change(() -> edits.move(edits.size()))),
                    forSelected("rows.swap", each -> each.withFaces(each.second(), each.first())),
                    forSelected("rows.twins", each -> each.withFaces(each.first(), each.first())),
                    forSelected("framing.WHOLE", each -> PhotoLayout.framed(each, FacePicture.Framing.WHOLE)),
                    forSelected("framing.CROPPED", each -> PhotoLayout.framed(each, FacePicture.Framing.CROPPED)),
                    FormRows.item("rows.all", this::selectAll));
        }

        private Widgets.Choice forSelected(String key, UnaryOperator<Pair> change) {
            return FormRows.item(key, () -> change(() -> edits.changeSelected(change)));
        }

        private void insert() {
            change(edits::insert);
            pair.focus();
        }

        private void selectAll() {
            change(() -> edits.select(IntStream.range(0, edits.size()).boxed().toList()));
        }

        private void add(List<Path> files) {
            if (FaceMedia.isSound(files.get(0))) {
                complain(EditorMessages.say("sound.drop"));
            } else {
                ImportDialog.toAdd(shell, store, new ImportSource.Chosen(files), edits.deck())
                        .ifPresent(this::append);
            }
        }

        private void take(Pasted pasted) {
            if (pasted instanceof Pasted.Column column) {
                change(() -> edits.fillDown(column.field(), column.cells()));
            } else if (pasted instanceof Pasted.Pairs pairs) {
                append(pairs.deck());
            } else if (pasted instanceof Pasted.Doubtful doubtful) {
                ImportDialog.toAdd(shell, store, new ImportSource.Read(doubtful.read()), edits.deck())
                        .ifPresent(this::append);
            }
        }

        private void append(PairDeck more) {
            int before = edits.size();
            change(() -> edits.append(more));
            if (edits.size() > before) {
                status.report(EditorMessages.say("editor.added", edits.size() - before, edits.size()));
                pair.focus();
            }
        }

        private void listenForKeys(Control control) {
            if (control instanceof Composite parent && !(control instanceof Table)) {
                Stream.of(parent.getChildren()).forEach(this::listenForKeys);
            } else {
                control.addListener(
                        SWT.KeyDown,
                        event -> shortcut(event).ifPresent(action -> {
                            event.doit = false;
                            action.run();
                        }));
            }
        }

        private Optional<Runnable> shortcut(Event event) {
            boolean inField = event.widget instanceof org.eclipse.swt.widgets.Text;
            Map<Integer, Runnable> keys = new HashMap<>();
            keys.put(SWT.MOD1 | 'z', () -> change(edits::undo));
            keys.put(SWT.MOD1 | 'y', () -> change(edits::redo));
            keys.put(SWT.MOD1 | SWT.SHIFT | 'z', () -> change(edits::redo));
            keys.put(SWT.MOD1 | 's', this::save);
            keys.put(SWT.MOD1 | 'd', () -> change(edits::duplicate));
            keys.put(SWT.ALT | SWT.ARROW_UP, () -> change(() -> edits.move(-1)));
            keys.put(SWT.ALT | SWT.ARROW_DOWN, () -> change(() -> edits.move(1)));
            if (!inField) {
                keys.put(SWT.MOD1 | 'v', () -> paste(FilePrompts.clipboard(shell.getDisplay())));
                keys.put(SWT.MOD1 | 'a', this::selectAll);
                keys.put((int) SWT.DEL, () -> change(edits::remove));
                keys.put(SWT.INSERT, this::insert);
            } else if (event.widget != name) {
                keys.put(SWT.ARROW_UP, () -> change(() -> edits.select(List.of(Math.max(0, edits.row() - 1)))));
                keys.put(SWT.ARROW_DOWN, () -> change(() -> edits.select(List.of(edits.row() + 1))));
            }
            return Optional.ofNullable(keys.get(event.stateMask & SWT.MODIFIER_MASK | event.keyCode));
        }

        private void selected() {
            pair.update();
            status.tell(hint());
        }

        private void update() {
            if (!name.getText().equals(edits.deck().name())) {
                name.setText(edits.deck().name());
            }
            undo.setEnabled(edits.canUndo());
            redo.setEnabled(edits.canRedo());
            twoBacks.setSelection(edits.deck().twoBacks());
            table.update();
            selected();
        }

        private Text hint() {
            return edits.size() == 0
                    ? EditorMessages.say("editor.hint")
                    : EditorMessages.say(
                            "editor.counts",
                            edits.size(),
                            DeckLimits.PAIRS,
                            edits.deck().photos().size(),
                            DeckLimits.PHOTOS);
        }
    }
}
