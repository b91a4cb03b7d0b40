package org.asobiba.app.people;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.app.CaptionedButton;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Avatar;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The faces and the colours to choose from. Each set is one stop for Tab, and the arrow keys move inside it. */
final class LookPicker {
    private static final Messages MESSAGES = Messages.beside(LookPicker.class);
    static final int COLUMNS = 10;

    private final Supplier<Person> person;
    private final Consumer<Person> changed;
    private final List<Runnable> updates = new ArrayList<>();

    LookPicker(Supplier<Person> person, Consumer<Person> changed) {
        this.person = person;
        this.changed = changed;
    }

    void createFaces(Composite parent, int cell) {
        Composite grid = grid(parent);
        for (Avatar avatar : Avatar.choices()) {
            PersonFace face = new PersonFace.Drawing(avatar.key());
            Drawing picture = (surface, box) ->
                    PersonFaces.portrait(person.get().withFace(face)).draw(surface, box);
            CaptionedButton button = add(
                    grid,
                    cell,
                    picture,
                    avatar.label(),
                    () -> changed.accept(person.get().withFace(face)));
            updates.add(() -> mark(
                    button,
                    person.get().face() instanceof PersonFace.Drawing && PersonFaces.avatar(person.get()) == avatar));
        }
    }

    void createColours(Composite parent, int cell) {
        Composite grid = grid(parent);
        for (PersonColour colour : PersonColour.values()) {
            Drawing picture = (surface, box) -> surface.fill(Shape.oval(box.scaled(0.8)), PersonFaces.pigment(colour));
            CaptionedButton button = add(
                    grid,
                    cell,
                    picture,
                    MESSAGES.text("colour." + colour),
                    () -> changed.accept(person.get().withColour(colour)));
            updates.add(() -> mark(button, person.get().colour() == colour));
        }
    }

    /** Marks the person's present face and colour. */
    void update() {
        updates.forEach(Runnable::run);
    }

    private void mark(CaptionedButton button, boolean chosen) {
        button.chosen(chosen, PersonFaces.colour(person.get()));
        if (chosen) {
            makeTabStop(button.control());
        }
    }

    private static Composite grid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(0, 0).applyTo(grid);
        return grid;
    }

    private static CaptionedButton add(Composite grid, int cell, Drawing picture, Text name, Runnable pressed) {
        CaptionedButton button = new CaptionedButton(grid, picture, name, pressed).caption(Text.NONE);
        Control control = button.control();
        GridDataFactory.swtDefaults().hint(cell, cell).applyTo(control);
        ArrowKeys.attach(control, grid);
        control.addListener(SWT.FocusIn, event -> makeTabStop(control));
        return button;
    }

    private static void makeTabStop(Control control) {
        control.getParent().setTabList(new Control[] {control});
    }
}
