package org.asobiba.concentration.view.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckCheck;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckImport;
import org.asobiba.concentration.pictures.DeckName;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.pictures.ImportResult;
import org.asobiba.concentration.pictures.Importer;
import org.asobiba.concentration.pictures.ListEncoding;
import org.asobiba.concentration.pictures.lists.ListChoices;
import org.asobiba.concentration.pictures.lists.PairList;
import org.asobiba.concentration.pictures.lists.Separator;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;

/** Shows what was understood of pictures, a list or a deck file, and all that was passed over, before any is kept. */
final class ImportDialog extends Sheet {
    private final DeckStore store;
    private final ImportSource source;
    private final Text action;

    /** The deck in the editor that the pairs are for. Without one they are saved as a new deck. */
    private final Optional<PairDeck> target;

    private Optional<Form> form = Optional.empty();
    private Optional<PairDeck> result = Optional.empty();

    private ImportDialog(Shell parent, DeckStore store, ImportSource source, Text action, Optional<PairDeck> target) {
        super(parent, EditorMessages.say(target.isPresent() ? "import.title.add" : "import.title"));
        this.store = store;
        this.source = source;
        this.action = action;
        this.target = target;
    }

    /** The name of the deck that was saved, unless it was cancelled. */
    static Optional<String> toSave(Shell parent, DeckStore store, ImportSource source, Text action) {
        return new ImportDialog(parent, store, source, action, Optional.empty())
                .ask()
                .map(PairDeck::name);
    }

    /** The pairs to add to a deck, unless it was cancelled. */
    static Optional<PairDeck> toAdd(Shell parent, DeckStore store, ImportSource source, PairDeck target) {
        return new ImportDialog(parent, store, source, EditorMessages.say("import.add"), Optional.of(target)).ask();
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
        form.ifPresent(Form::keep);
    }

    private Optional<PairDeck> ask() {
        open();
        return result;
    }

    /** A deck file that is opened a second time makes no second deck. */
    private boolean isStored(PairDeck deck) {
        try {
            return store.load(deck.name()).equals(deck);
        } catch (BadInput missingOrDamaged) {
            return false;
        }
    }

    private record Photos(List<FacePicture.Photo> photos, List<Text> passedOver, String name) {}

    private final class Form {
        private final Background background;
        private final Composite progressRow;
        private final ProgressBar progress;
        private final Composite choices;
        private final CardPreview preview;
        private final org.eclipse.swt.widgets.Text report;
        private final org.eclipse.swt.widgets.Text name;
        private final StatusLines status;
        private final AtomicBoolean stopped = new AtomicBoolean();
        private final AtomicBoolean progressPosted = new AtomicBoolean();
        private PairDeck deck = PairDeck.of("", List.of());
        private ListChoices listChoices = ListChoices.NONE;
        private String listText = "";
        private Optional<Background.Task> rereading = Optional.empty();

        Form(Composite body) {
            background = Widgets.background(body);
            Composite nameRow = FormRows.row(body, 2);
            name = FormRows.nameField(nameRow);
            FormRows.show(nameRow, target.isEmpty());
            progressRow = FormRows.row(body, 2);
            progress = FormRows.stretched(new ProgressBar(progressRow, SWT.SMOOTH));
            Widgets.name(progress, () -> EditorMessages.say("loading"));
            FormRows.sized(Widgets.button(progressRow, EditorMessages.say("import.stop"), () -> stopped.set(true)));
            choices = FormRows.row(body, 4);
            FormRows.show(choices, false);
            Composite middle = FormRows.filling(FormRows.row(body, 2), 54, 23);
            preview = new CardPreview(middle, new Thumbnails(store, background));
            FormRows.filling(preview.control(), 25, 4);
            report = FormRows.filling(
                    new org.eclipse.swt.widgets.Text(
                            middle, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER),
                    10,
                    4);
            Widgets.name(report, () -> EditorMessages.say("import.report"));
            status = new StatusLines(body);
        }

        void start() {
            allowKeeping(false);
            preview.showWords(EditorMessages.say("loading"));
            name.setFocus();
            background.start(this::read, Runnable::run, this::refused);
        }

        void keep() {
            if (target.isPresent()) {
                finish(deck);
                return;
            }
            PairDeck named = deck.withName(DeckName.tidy(name.getText()));
            allowKeeping(false);
            background.start(
                    task -> {
                        if (!isStored(named)) {
                            store.save(named);
                        }
                        return named;
                    },
                    this::finish,
                    reason -> {
                        allowKeeping(true);
                        status.complain(reason);
                        name.setFocus();
                    });
        }

        private void finish(PairDeck kept) {
            result = Optional.of(kept);
            close();
        }

        /** Does the slow part, and gives what shows its result. */
        private Runnable read(Background.Task task) {
            if (source instanceof ImportSource.Chosen chosen && chosen.arePictures()) {
                Photos read = readPhotos(chosen, task);
                String free = freeName(PairDeck.of(read.name(), List.of()));
                return () -> {
                    suggest(free);
                    offerLayouts(read);
                };
            }
            DeckImport read = source instanceof ImportSource.Chosen chosen
                    ? DeckFiles.read(chosen.files().get(0), store, () -> stopped.get() || task.isCancelled())
                    : ((ImportSource.Read) source).read();
            String free = freeName(read.deck());
            return () -> {
                suggest(free);
                read.list().ifPresent(list -> offerListChoices(list, read.deck().name()));
                show(read);
            };
        }

        private String freeName(PairDeck read) {
            if (target.isPresent() || isStored(read)) {
                return read.name();
            }
            return store.freeName(
                    read.name().isEmpty() ? EditorMessages.say("unnamed").get() : read.name());
        }

        private void suggest(String free) {
            if (name.getText().isEmpty()) {
                name.setText(free);
                name.selectAll();
            }
        }

        private Photos readPhotos(ImportSource.Chosen chosen, Background.Task task) {
            List<FacePicture.Photo> photos = new ArrayList<>();
            List<Text> passedOver = new ArrayList<>();
            int left = Importer.run(
                    chosen.files(),
                    target.map(PairDeck::photos).orElse(List.of()),
                    (outcome, done, total) -> {
                        if (outcome instanceof ImportResult.Imported imported) {
                            photos.add(store.addPhoto(imported.picture(), FacePicture.Framing.WHOLE));
                        } else if (outcome instanceof ImportResult.Skipped skipped) {
                            passedOver.add(EditorMessages.say("skipped.file", skipped.file(), skipped.reason()));
                        }
                        // Files that are no pictures come by the thousand, so only one report waits at a time.
                        if (!progressPosted.getAndSet(true)) {
                            task.report(() -> showProgress(done, total));
                        }
                    },
                    () -> stopped.get() || task.isCancelled());
            if (left > 0) {
                passedOver.add(0, EditorMessages.say("import.full", left, DeckLimits.PHOTOS));
            }
            return new Photos(photos, passedOver, chosen.folderName());
        }

        private void showProgress(int done, int total) {
            progressPosted.set(false);
            progress.setMaximum(total);
            progress.setSelection(done);
            status.tell(EditorMessages.say("import.progress", done, total));
        }

        private void offerLayouts(Photos read) {
            List<PhotoLayout.OtherCard> others = Stream.of(PhotoLayout.OtherCard.values())
                    .filter(other -> target.isPresent() || other != PhotoLayout.OtherCard.EMPTY)
                    .toList();
            List<FacePicture.Framing> framings = List.of(FacePicture.Framing.values());
            Combo other = FormRows.choice(choices, PairSide.SECOND.label(), labels("other.", others), index -> {});
            Combo framing =
                    FormRows.choice(choices, EditorMessages.say("picture"), labels("framing.", framings), index -> {});
            PhotoLayout suggested = PhotoLayout.suggestedFor(read.photos());
            other.select(others.indexOf(suggested.other()));
            framing.select(framings.indexOf(suggested.framing()));
            Runnable show = () -> {
                PhotoLayout layout = new PhotoLayout(
                        others.get(other.getSelectionIndex()), framings.get(framing.getSelectionIndex()));
                Text understood = EditorMessages.say("other." + layout.other() + ".understood");
                show(new DeckImport(
                        layout.deck(read.name(), read.photos()),
                        List.of(understood),
                        read.passedOver(),
                        Optional.empty()));
            };
            other.addListener(SWT.Selection, event -> show.run());
            framing.addListener(SWT.Selection, event -> show.run());
            FormRows.show(choices, true);
            show.run();
            if (read.photos().isEmpty()) {
                refused(EditorMessages.say("import.no-picture"));
            }
        }

        private static List<Text> labels(String prefix, List<? extends Enum<?>> values) {
            return values.stream()
                    .map(value -> EditorMessages.say(prefix + value))
                    .toList();
        }

        private void offerListChoices(PairList list, String fallbackName) {
            listText = list.source();
            Consumer<ListChoices> reread = chosen -> {
                listChoices = chosen;
                String text = listText;
                allowKeeping(false);
                rereading.ifPresent(Background.Task::cancel);
                rereading = Optional.of(background.start(
                        task -> DeckImport.ofList(text, chosen, fallbackName), this::show, this::refused));
            };
            List<Separator> separators = List.of(Separator.values());
            FormRows.choice(
                            choices,
                            EditorMessages.say("import.separator"),
                            separators.stream().map(Separator::label).toList(),
                            index -> reread.accept(listChoices.withSeparator(separators.get(index))))
                    .select(separators.indexOf(list.separator()));
            Button header = FormRows.check(
                    choices, EditorMessages.say("import.header"), on -> reread.accept(listChoices.withHeader(on)));
            header.setSelection(list.header());
            GridDataFactory.swtDefaults().span(2, 1).applyTo(header);
            if (source instanceof ImportSource.Chosen chosen) {
                offerEncodings(chosen.files().get(0), () -> reread.accept(listChoices));
            }
            FormRows.show(choices, true);
        }

        private void offerEncodings(Path file, Runnable reread) {
            List<ListEncoding> encodings = List.of(ListEncoding.values());
            IntConsumer chosen = index -> background.start(
                    task -> DeckFiles.read(file, store, encodings.get(index), task::isCancelled),
                    read -> read.list().ifPresent(list -> {
                        listText = list.source();
                        reread.run();
                    }),
                    this::refused);
            FormRows.choice(
                            choices,
                            EditorMessages.say("import.encoding"),
                            encodings.stream().map(ListEncoding::label).toList(),
                            chosen)
                    .select(0);
        }

        private void show(DeckImport read) {
            deck = read.deck();
            FormRows.show(progressRow, false);
            preview.showWords(Text.NONE);
            preview.showPairs(deck.pairs());
            List<Text> lines = new ArrayList<>(read.passedOver());

            lines.addAll(read.understood());
            report.setText(Text.join("\n\n", lines).get());
            Optional<Text> problem = read.problem()
                    .or(() -> target.flatMap(present -> DeckCheck.pastLimit(
                            present.withPairs(Stream.concat(present.pairs().stream(), deck.pairs().stream())
                                    .toList()))));
            status.report(EditorMessages.say(
                    "import.counts", deck.pairs().size(), read.passedOver().size()));
            problem.ifPresent(status::complain);
            allowKeeping(problem.isEmpty());
        }

        /** The reason may name a long path, so it also goes where there is room for all of it. */
        private void refused(Text reason) {
            FormRows.show(progressRow, false);
            preview.showWords(reason);
            status.complain(EditorMessages.say("import.refused", reason));
            allowKeeping(false);
        }

        private void allowKeeping(boolean allowed) {
            Button keep = getButton(IDialogConstants.OK_ID);
            keep.setEnabled(allowed);
            if (allowed) {
                getShell().setDefaultButton(keep);
                if (target.isPresent()
                        && rereading.isEmpty()
                        && !(keep.getDisplay().getFocusControl() instanceof Combo)) {
                    keep.setFocus();
                }
            }
        }
    }
}
