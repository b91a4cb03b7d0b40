package org.asobiba.app.people;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.Scroller;
import org.asobiba.core.Background;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Language;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonFace;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** One person's name, face, colour, language, text size and mode. Nothing is stored until it is saved. */
final class PersonEditor extends Sheet {
    private static final Messages MESSAGES = Messages.beside(PersonEditor.class);
    private static final String PICTURES = "*.jpg;*.jpeg;*.png;*.gif;*.bmp";
    private static final double SIDE_EMS = 7.5;

    private final Purpose purpose;
    private final Consumer<Draft> save;
    private final Predicate<Shell> delete;
    private final LookPicker looks = new LookPicker(() -> this.person, this::change);
    private Person person;
    private Options options;
    private boolean refused;
    private Optional<Control> preview = Optional.empty();
    private Optional<Label> message = Optional.empty();
    private Optional<Background.Task> importing = Optional.empty();

    /**
     * @param save may refuse with a {@link BadInput}, and the dialog then stays open
     * @param delete asks, and tells whether the person is gone
     */
    PersonEditor(Shell parent, Purpose purpose, Draft draft, Consumer<Draft> save, Predicate<Shell> delete) {
        super(
                parent,
                MESSAGES.text(
                        purpose == Purpose.NEW
                                ? "editor.new"
                                : purpose == Purpose.FIRST ? "editor.first" : "editor.edit"));
        this.purpose = purpose;
        this.save = save;
        this.delete = delete;
        person = draft.person();
        options = draft.options();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text(purpose == Purpose.FIRST ? "next" : "save"));
    }

    @Override
    protected void fill(Composite body) {
        Scroller scroller = new Scroller(body);
        Composite page = scroller.content();
        int space = Widgets.ems(body, 0.6);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2 * space, space).applyTo(page);
        Composite side = column(page, space);
        Composite form = column(page, space);
        page.setTabList(new Control[] {form, side});
        fillSide(side);
        Control name = fillForm(form);
        Point wanted = page.computeSize(SWT.DEFAULT, SWT.DEFAULT);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(wanted.x + space, wanted.y + Widgets.ems(body, 3))
                .applyTo(scroller.control());
        Label line = Widgets.label(body, Text.NONE);
        GridDataFactory.fillDefaults()
                .hint(wanted.x, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(line);
        message = Optional.of(line);
        tell(purpose == Purpose.FIRST ? MESSAGES.text("editor.first.hint") : Text.NONE, Tint.INK);
        looks.update();
        name.setFocus();
    }

    @Override
    protected void okPressed() {
        if (importing.isPresent()) {
            return;
        }
        try {
            save.accept(new Draft(person, options));
            super.okPressed();
        } catch (BadInput e) {
            tell(e.reason(), Tint.VERMILION);
        }
    }

    private void fillSide(Composite side) {
        int width = Widgets.ems(side, SIDE_EMS);
        Control picture = Widgets.picture(
                side, (surface, box) -> PersonFaces.portrait(person).draw(surface, box));
        GridDataFactory.swtDefaults().hint(width, width).applyTo(picture);
        preview = Optional.of(picture);
        Background background = Widgets.background(side);
        GridDataFactory wide = GridDataFactory.fillDefaults().hint(width, Widgets.ems(side, 2.8));
        wide.applyTo(Widgets.withIcon(
                Widgets.button(side, MESSAGES.text("photo"), () -> choosePhoto(background)),
                Icon.CAMERA.in(Tint.INDIGO)));
        if (purpose == Purpose.EDIT) {
            wide.applyTo(Widgets.withIcon(
                    Widgets.button(
                            side, MESSAGES.text("delete"), () -> PeopleActions.attempt(getShell(), this::deletePerson)),
                    Icon.TRASH.in(Tint.INDIGO)));
        }
    }

    /** Gives the field for the name. */
    private Control fillForm(Composite form) {
        Composite first = row(form, 2);
        Widgets.label(first, MESSAGES.text("name"));
        org.eclipse.swt.widgets.Text name = new org.eclipse.swt.widgets.Text(first, SWT.BORDER);
        name.setText(person.name());
        name.selectAll();
        name.addListener(SWT.Modify, event -> {
            person = person.withName(name.getText());
            if (refused) {
                tell(Text.NONE, Tint.INK);
            }
        });
        Widgets.name(name, () -> MESSAGES.text("name"));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(name);

        Rectangle screen = getParentShell().getMonitor().getClientArea();
        int room = (screen.width - Widgets.ems(form, SIDE_EMS + 7)) / LookPicker.COLUMNS;
        int cell = Math.min(Widgets.ems(form, 4.4), Math.min(room, screen.height / 12));
        looks.createFaces(form, cell);
        looks.createColours(form, cell);

        Composite choices = row(form, 4);
        addChoice(
                choices,
                "language",
                Language.OPTION,
                List.of(Language.values()),
                value -> MESSAGES.text("language." + value));
        addChoice(
                choices,
                "text-size",
                GeneralOptions.TEXT_SIZE,
                List.of(GeneralOptions.TextSize.values()),
                value -> MESSAGES.text("text-size." + value));

        Button smallChild = new Button(form, SWT.CHECK);
        Widgets.say(smallChild, MESSAGES.text("small-child"));
        smallChild.setSelection(person.smallChild());
        smallChild.addListener(SWT.Selection, event -> person = person.withSmallChild(smallChild.getSelection()));
        GridDataFactory.fillDefaults()
                .hint(LookPicker.COLUMNS * cell, SWT.DEFAULT)
                .applyTo(Widgets.note(form, MESSAGES.text("small-child.hint")));
        return name;
    }

    private <T> void addChoice(Composite row, String key, Option<T> option, List<T> values, Function<T, Text> label) {
        Widgets.label(row, MESSAGES.text(key));
        Combo combo = new Combo(row, SWT.READ_ONLY);
        values.forEach(value -> combo.add(label.apply(value).get()));
        combo.select(values.indexOf(options.get(option)));
        combo.addListener(
                SWT.Selection, event -> options = options.with(option, values.get(combo.getSelectionIndex())));
        Widgets.name(combo, () -> MESSAGES.text(key));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.ems(row, 5), SWT.DEFAULT)
                .applyTo(combo);
    }

    private void choosePhoto(Background background) {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText(MESSAGES.text("photo.choose").get());
        dialog.setFilterNames(new String[] {
            MESSAGES.text("photo.files").get(), MESSAGES.text("photo.all-files").get()
        });
        // GTK's patterns tell upper case from lower, and cameras write .JPG.
        dialog.setFilterExtensions(new String[] {PICTURES + ";" + PICTURES.toUpperCase(Locale.ROOT), "*"});
        dialog.openDialog().ifPresent(file -> {
            stopImport();
            tell(MESSAGES.text("photo.reading"), Tint.INK);
            importing = Optional.of(background.start(
                    task -> new PersonFace.Photo(PhotoImporter.importFrom(Path.of(file))),
                    photo -> {
                        stopImport();
                        change(person.withFace(photo));
                    },
                    reason -> {
                        stopImport();
                        tell(reason, Tint.VERMILION);
                    }));
        });
    }

    private void change(Person changed) {
        if (!changed.face().equals(person.face())) {
            stopImport();
        }
        person = changed;
        looks.update();
        preview.ifPresent(Control::redraw);
    }

    private void stopImport() {
        importing.ifPresent(task -> {
            task.cancel();
            tell(Text.NONE, Tint.INK);
        });
        importing = Optional.empty();
    }

    private void deletePerson() {
        if (delete.test(getShell())) {
            cancelPressed();
        }
    }

    private void tell(Text words, Tint colour) {
        refused = colour == Tint.VERMILION;
        message.ifPresent(label -> {
            Style.of(label).type(1, refused, colour);
            Widgets.say(label, words);
            Widgets.announce(label, words);
            // On a small screen the form needs the room. The buttons stay where they are.
            label.setVisible(!words.get().isEmpty());
            ((GridData) label.getLayoutData()).exclude = !label.getVisible();
            label.requestLayout();
        });
    }

    private static Composite column(Composite parent, int space) {
        Composite column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, space).applyTo(column);
        GridDataFactory.fillDefaults().applyTo(column);
        return column;
    }

    private static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .spacing(Widgets.ems(parent, 0.7), 0)
                .applyTo(row);
        GridDataFactory.fillDefaults().applyTo(row);
        return row;
    }

    enum Purpose {
        NEW,
        /** Naming somebody who has played alone, before a second person is added. */
        FIRST,
        EDIT,
        /** The only person cannot be deleted. */
        EDIT_ONLY_PERSON
    }

    /** A person with their language and text size. */
    record Draft(Person person, Options options) {}
}
