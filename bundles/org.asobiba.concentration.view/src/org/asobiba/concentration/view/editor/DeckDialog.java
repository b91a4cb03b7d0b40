package org.asobiba.concentration.view.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckDraft;
import org.asobiba.concentration.pictures.DeckImport;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.pictures.lists.ListChoices;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The one place where decks are chosen, made, changed and shared. Anybody may choose. All else is for an adult. */
final class DeckDialog extends Sheet {

    private final DeckStore store;
    private final DeckLibrary library;
    private DeckChoice present;
    private Optional<Form> form = Optional.empty();
    private Optional<DeckChoice> choice = Optional.empty();
    private boolean adultSeen;

    DeckDialog(Shell parent, DeckStore store, DeckChoice present) {
        super(parent, EditorMessages.say("decks.title"));
        this.store = store;
        library = new DeckLibrary(store);
        this.present = present;
    }

    /** The chosen deck. After Cancel there is none, unless the present deck was renamed: then it is that. */
    Optional<DeckChoice> ask() {
        open();
        return choice;
    }

    @Override
    protected void fill(Composite body) {
        form = Optional.of(new Form(body));
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(EditorMessages.say("decks.use"));
    }

    @Override
    protected void okPressed() {
        form.ifPresent(Form::use);
    }

    private void asAdult(Runnable action) {
        adultSeen = adultSeen || Sheet.askForAdult(getShell());
        if (adultSeen) {
            action.run();
        }
    }

    private final class Form {
        private final Background background;
        private final DeckList list;
        private final RangeRow range;
        private final CardPreview preview;
        private final Button change;
        private final Button share;
        private final Button more;
        private final StatusLines status;

        private Optional<Background.Task> loading = Optional.empty();

        /** The selected deck, once it is read. A classic deck has only faces. */
        private Optional<PairDeck> deck = Optional.empty();

        private List<Face> faces = List.of();

        Form(Composite body) {
            background = Widgets.background(body);
            Composite columns = FormRows.filling(FormRows.row(body, 2), 56, 26);
            Thumbnails thumbnails = new Thumbnails(store, background);
            list = new DeckList(columns, library, thumbnails);
            GridDataFactory.fillDefaults()
                    .hint(Widgets.ems(body, 16), Widgets.ems(body, 4))
                    .applyTo(list.control());
            list.control().addListener(SWT.Selection, event -> selected());
            list.control().addListener(SWT.DefaultSelection, event -> use());
            Composite right = FormRows.filling(FormRows.row(columns, 1), 10, 4);
            range = new RangeRow(right, this::load);
            preview = new CardPreview(right, thumbnails);
            FormRows.filling(preview.control(), 10, 4);
            Composite buttons = FormRows.row(body, 5);
            FormRows.shared(Widgets.button(buttons, EditorMessages.say("decks.new"), () -> asAdult(this::create)));
            FormRows.shared(Widgets.menuButton(buttons, EditorMessages.say("decks.import"), this::importMenu));
            change = FormRows.shared(
                    Widgets.button(buttons, EditorMessages.say("decks.change"), () -> asAdult(this::changeSelected)));
            share = FormRows.shared(Widgets.menuButton(buttons, EditorMessages.say("decks.share"), this::shareMenu));
            more = FormRows.shared(Widgets.menuButton(buttons, EditorMessages.say("decks.more"), this::moreMenu));
            status = new StatusLines(body);
            FilePrompts.acceptDrops(body.getShell(), files -> asAdult(() -> take(new ImportSource.Chosen(files))));
            preview.showWords(EditorMessages.say("loading"));
            reload(() -> Optional.of(present));
        }

        void use() {
            if (entry().isPresent() && chosen().isEmpty()) {
                asAdult(this::changeSelected);
            } else {
                choice = chosen();
                close();
            }
        }

        private Optional<DeckEntry> entry() {
            return list.selected();
        }

        private Optional<DeckChoice> chosen() {
            return range.choice().or(() -> entry().flatMap(DeckEntry::choice));
        }

        private void reload(Supplier<Optional<DeckChoice>> work) {
            reload(work, () -> {});
        }

        /** Does some work on the store in the background, lists the decks again, and selects the one that the work gives. */
        private void reload(Supplier<Optional<DeckChoice>> work, Runnable then) {
            Optional<DeckChoice> inForce = Optional.of(present);
            background.<Runnable>start(
                    task -> {
                        Optional<DeckChoice> wanted = work.get();
                        List<DeckEntry> all = DeckEntry.all(store.list(), store.drafts(), inForce);
                        return () -> {
                            show(all, wanted);
                            then.run();
                        };
                    },
                    Runnable::run,
                    reason -> {
                        if (list.entries().isEmpty()) {
                            show(DeckEntry.all(List.of(), List.of(), inForce), inForce);
                        }
                        tell(reason);
                    });
        }

        private void show(List<DeckEntry> all, Optional<DeckChoice> wanted) {
            list.show(all, wanted);
            selected();
        }

        private void selected() {
            range.show(entry().flatMap(entry -> entry.is(present) ? Optional.of(present) : entry.choice()));
            load();
        }

        private void load() {
            loading.ifPresent(Background.Task::cancel);
            deck = Optional.empty();
            faces = chosen().map(DeckLibrary::classicFaces).orElse(List.of());
            if (faces.isEmpty()) {
                Optional<DeckChoice> chosen = chosen();
                Optional<DeckDraft> draft = entry().flatMap(DeckEntry::draft);
                loading = Optional.of(background.start(task -> library.read(chosen, draft), this::loaded, reason -> {
                    preview.showWords(reason);
                    status.complain(reason);
                    enableButtons();
                }));
            } else {
                preview.showFaces(faces);
                status.tell(EditorMessages.say("decks.classic"));
                enableButtons();
            }
        }

        private void loaded(DeckLibrary.Loaded read) {
            deck = Optional.of(read.deck());
            preview.showWords(Text.NONE);
            preview.showPairs(read.deck().pairs());
            String kind = entry().flatMap(DeckEntry::draft).isPresent()
                    ? "decks.draft"
                    : entry().filter(DeckEntry::isOwn).isPresent() ? "decks.own" : "decks.built-in";
            status.tell(EditorMessages.say(kind, read.deck().pairs().size()));
            if (!read.damage().isEmpty()) {
                status.complain(EditorMessages.say(
                        "decks.damaged", read.damage().size(), read.damage().get(0)));
            }
            enableButtons();
        }

        private void enableButtons() {
            change.setEnabled(deck.isPresent());
            share.setEnabled(chosen().isPresent() && (deck.isPresent() || !faces.isEmpty()));
            more.setEnabled(deck.isPresent() || entry().filter(DeckEntry::isOwn).isPresent());
        }

        private List<Widgets.Choice> importMenu() {
            List<Widgets.Choice> items =
                    new ArrayList<>(FilePrompts.menu(getShell(), files -> take(new ImportSource.Chosen(files))));
            items.add(FormRows.item("add.paste", this::paste));
            return forAdults(items);
        }

        private List<Widgets.Choice> shareMenu() {
            List<Widgets.Choice> items = new ArrayList<>();
            deck.ifPresent(shown -> items.add(FormRows.item("decks.export", () -> export(shown))));
            items.add(FormRows.item("decks.print", this::print));
            return forAdults(items);
        }

        private List<Widgets.Choice> moreMenu() {
            List<Widgets.Choice> items = new ArrayList<>();
            deck.filter(shown -> chosen().isPresent())
                    .ifPresent(shown -> items.add(FormRows.item(
                            "decks.duplicate", () -> asAdult(() -> reload(() -> Optional.of(library.copy(shown)))))));
            entry().flatMap(DeckEntry::draft)
                    .ifPresent(draft -> items.add(FormRows.item("decks.discard", () -> discard(draft))));
            entry().flatMap(DeckEntry::storedName)
                    .ifPresent(name -> items.add(FormRows.item("decks.delete", () -> delete(name))));
            return items;
        }

        private List<Widgets.Choice> forAdults(List<Widgets.Choice> items) {
            return items.stream()
                    .map(item -> new Widgets.Choice(item.words(), false, () -> asAdult(item.action())))
                    .toList();
        }

        /** There is one draft for a deck that was never saved, so that is taken up again and not overwritten. */
        private void create() {
            edit(
                    "",
                    DeckLibrary.NEW_DECK,
                    list.entries().stream()
                            .flatMap(entry -> entry.draft().stream())
                            .filter(draft -> draft.original().isEmpty())
                            .findFirst());
        }

        private void changeSelected() {
            Optional<DeckDraft> draft = entry().flatMap(DeckEntry::draft);
            Optional<String> stored = entry().flatMap(DeckEntry::storedName);
            if (stored.isPresent()) {
                background.start(
                        task -> store.load(stored.get()), saved -> edit(stored.get(), saved, draft), this::tell);
            } else if (draft.isPresent()) {
                edit(draft.get().original(), DeckLibrary.NEW_DECK, draft);
            } else {
                deck.ifPresent(builtIn -> reload(() -> Optional.of(library.copy(builtIn)), this::changeSelected));
            }
        }

        private void edit(String original, PairDeck saved, Optional<DeckDraft> draft) {
            if (getShell().getShells().length > 0) {
                // A double click has asked twice.
                return;
            }
            EditorDialog editor = new EditorDialog(getShell(), store, original, saved, draft.map(DeckDraft::deck));
            DeckChoice before = new DeckChoice.Own(original);
            DeckChoice after = editor.ask().<DeckChoice>map(DeckChoice.Own::new).orElse(before);
            if (present.equals(before) && !after.equals(before)) {
                present = after;
                choice = Optional.of(after);
            }
            reload(() -> {
                editor.awaitDraft();
                return Optional.of(after);
            });
        }

        private void paste() {
            String cells = FilePrompts.clipboard(getShell().getDisplay());
            if (cells.isBlank()) {
                status.complain(EditorMessages.say("paste.empty"));
            } else {
                background.start(
                        task -> new ImportSource.Read(DeckImport.ofList(cells, ListChoices.NONE, "")),
                        this::take,
                        this::tell);
            }
        }

        private void take(ImportSource source) {
            ImportDialog.toSave(getShell(), store, source, EditorMessages.say("editor.save"))
                    .ifPresent(name -> reload(() -> Optional.of(new DeckChoice.Own(name))));
        }

        private void export(PairDeck shown) {
            FilePrompts.exportTarget(getShell(), shown.name())
                    .ifPresent(chosen -> background.start(
                            task -> library.export(shown, chosen),
                            file -> status.report(EditorMessages.say("export.done", file.getFileName())),
                            this::tell));
        }

        private void print() {
            Text name = chosen().map(DeckChoice::name).orElse(Text.NONE);
            PrintJob.ask(
                            getShell(),
                            name,
                            deck.map(shown -> PrintJob.cardsOf(shown, store)).orElseGet(() -> PrintJob.twinsOf(faces)))
                    .ifPresent(status::report);
        }

        private void discard(DeckDraft draft) {
            Optional<DeckChoice> selected = chosen();
            if (confirm(
                    "discard",
                    draft.deck().name().isBlank()
                            ? EditorMessages.say("unnamed")
                            : draft.deck().name())) {
                reload(() -> {
                    store.discardDraft(draft.original());
                    return selected;
                });
            }
        }

        private void delete(String name) {
            if (confirm("delete", name)) {
                reload(() -> {
                    store.remove(name);
                    store.discardDraft(name);
                    return Optional.empty();
                });
            }
        }

        private boolean confirm(String key, Object name) {
            return Sheet.confirm(
                    getShell(),
                    EditorMessages.say(key + ".title"),
                    EditorMessages.say(key + ".question", name),
                    EditorMessages.say(key + ".action"));
        }

        private void tell(Text reason) {
            Sheet.tell(getShell(), EditorMessages.say("decks.title"), reason);
        }
    }
}
