package org.asobiba.concentration.view.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.asobiba.concentration.pictures.DeckName;
import org.asobiba.concentration.pictures.ImportLimits;
import org.asobiba.concentration.pictures.ImportResult;
import org.asobiba.concentration.pictures.Importer;
import org.asobiba.concentration.pictures.Picture;
import org.asobiba.concentration.pictures.StoredDeck;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;

/** Makes a deck from files and folders: progress, a preview, the files that were skipped, and its name. */
final class ImportDialog extends Sheet {
    private final List<Path> chosen;
    private final Text action;
    private Optional<Form> form = Optional.empty();
    private Optional<String> saved = Optional.empty();

    private ImportDialog(Shell parent, List<Path> chosen, Text action) {
        super(parent, DialogMessages.say("import.title"));
        this.chosen = List.copyOf(chosen);
        this.action = action;
    }

    /** The name of the new deck, unless the player cancelled. */
    static Optional<String> ask(Shell parent, List<Path> chosen, Text action) {
        ImportDialog sheet = new ImportDialog(parent, chosen, action);
        sheet.open();
        return sheet.saved;
    }

    @Override
    public void create() {
        super.create();
        form.ifPresent(Form::start);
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
        form.ifPresent(Form::save);
    }

    /** The folder's name, or that of the folder in which the pictures lie. */
    private String suggestedName() {
        Path first = chosen.get(0).toAbsolutePath().normalize();
        Path folder = chosen.size() == 1 && Files.isDirectory(first) ? first : first.getParent();
        String wanted = folder == null ? "" : DeckName.tidy(Objects.toString(folder.getFileName(), ""));
        return DeckName.free(
                wanted.isEmpty() ? DialogMessages.say("import.default-name").get() : wanted,
                OwnPictures.store().list().stream().map(StoredDeck::name).toList());
    }

    /** One file's result on its way to the UI thread. */
    private record FileDone(ImportResult result, List<Face> preview, int done, int total) {}

    private final class Form {
        private final Background background;
        private final Label status;
        private final Composite progressRow;
        private final ProgressBar progress;
        private final CardPreview preview;
        private final SkippedFiles skipped;
        private final org.eclipse.swt.widgets.Text name;
        private final Label problem;
        private final List<Picture> pictures = new ArrayList<>();
        private final Queue<FileDone> waiting = new ConcurrentLinkedQueue<>();
        private final AtomicBoolean updatePosted = new AtomicBoolean();
        private final AtomicBoolean stopped = new AtomicBoolean();
        private boolean busy = true;

        Form(Composite body) {
            background = Widgets.background(body);
            status = FormRows.stretched(Widgets.label(body, DialogMessages.say("import.looking")));
            progressRow = FormRows.row(body, 2);
            progress = FormRows.stretched(new ProgressBar(progressRow, SWT.SMOOTH));
            Widgets.name(progress, () -> DialogMessages.say("import.title"));
            FormRows.sized(Widgets.button(progressRow, DialogMessages.say("import.stop"), () -> stopped.set(true)));
            preview = new CardPreview(body);
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(Widgets.ems(body, 42), Widgets.ems(body, 24))
                    .applyTo(preview.control());
            skipped = new SkippedFiles(body);
            Composite nameRow = FormRows.row(body, 2);
            Widgets.label(nameRow, DialogMessages.say("import.name"));
            name = FormRows.stretched(new org.eclipse.swt.widgets.Text(nameRow, SWT.SINGLE | SWT.BORDER));
            name.setTextLimit(ImportLimits.NAME);
            name.addListener(SWT.Modify, event -> complain(Text.NONE));
            Widgets.name(name, () -> DialogMessages.say("import.name"));
            problem = FormRows.stretched(Widgets.warning(body, Text.NONE));
            FormRows.show(problem, false);
        }

        void start() {
            updateButton();
            name.setFocus();
            background.start(task -> suggestedName(), this::suggest, this::complain);
            background.start(
                    task -> Importer.run(
                            chosen,
                            (result, done, total) -> finishedFile(task, result, done, total),
                            () -> stopped.get() || task.isCancelled()),
                    this::finish,
                    reason -> {
                        finish(0);
                        complain(reason);
                    });
        }

        void save() {
            String deck = DeckName.tidy(name.getText());
            List<Picture> kept = List.copyOf(pictures);
            busy = true;
            updateButton();
            background.start(
                    task -> {
                        OwnPictures.store().save(deck, kept);
                        return deck;
                    },
                    stored -> {
                        saved = Optional.of(stored);
                        close();
                    },
                    reason -> {
                        busy = false;
                        complain(reason);
                        name.setFocus();
                    });
        }

        private void suggest(String suggestion) {
            if (name.getText().isEmpty()) {
                name.setText(suggestion);
                name.selectAll();
            }
        }

        /** On the import's thread. Files that are no pictures come by the thousand, so results are shown in batches. */
        private void finishedFile(Background.Task task, ImportResult result, int done, int total) {
            List<Face> faces = result instanceof ImportResult.Imported imported
                    ? List.of(PhotoFace.preview(imported.picture()))
                    : List.of();
            waiting.add(new FileDone(result, faces, done, total));
            if (!updatePosted.getAndSet(true)) {
                task.report(this::showProgress);
            }
        }

        private void showProgress() {
            updatePosted.set(false);
            List<FileDone> batch =
                    Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
            if (batch.isEmpty()) {
                return;
            }
            List<ImportResult.Skipped> refused = new ArrayList<>();
            for (FileDone each : batch) {
                if (each.result() instanceof ImportResult.Imported imported) {
                    pictures.add(imported.picture());
                } else if (each.result() instanceof ImportResult.Skipped file) {
                    refused.add(file);
                }
            }
            preview.add(batch.stream().flatMap(each -> each.preview().stream()).toList());
            skipped.add(refused);
            FileDone last = batch.get(batch.size() - 1);
            progress.setMaximum(last.total());
            progress.setSelection(last.done());
            Widgets.say(status, DialogMessages.say("import.progress", last.done(), last.total()));
        }

        private void finish(int unseen) {
            showProgress();
            busy = false;
            if (pictures.isEmpty()) {
                Widgets.say(status, DialogMessages.say("import.none"));
                preview.clear(DialogMessages.say("import.formats"));
            } else {
                Widgets.say(
                        status,
                        DialogMessages.say(unseen == 0 ? "import.done" : "import.full", pictures.size(), unseen));
            }
            FormRows.show(progressRow, false);
            updateButton();
            getShell().setDefaultButton(getButton(IDialogConstants.OK_ID));
        }

        private void complain(Text reason) {
            if (Widgets.say(problem, reason)) {
                FormRows.show(problem, !reason.get().isEmpty());
            }
            updateButton();
        }

        private void updateButton() {
            getButton(IDialogConstants.OK_ID)
                    .setEnabled(!busy
                            && !pictures.isEmpty()
                            && !DeckName.tidy(name.getText()).isEmpty());
        }
    }
}
