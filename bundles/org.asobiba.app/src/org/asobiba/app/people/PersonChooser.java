package org.asobiba.app.people;

import java.util.Arrays;
import java.util.stream.Stream;
import org.asobiba.app.CaptionedButton;
import org.asobiba.app.Scroller;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Everybody's face. A tap makes that person the player, or, in the form for editing, opens their editor. */
final class PersonChooser extends Sheet {
    private static final Messages MESSAGES = Messages.beside(PersonChooser.class);
    private static final double MAX_CELL_EMS = 8.5;
    private static final double MIN_CELL_EMS = 5;
    private static final double SCROLL_BAR_EMS = 1.6;
    private static final double ASPECT = 1.7;

    /** Room for the title, the hint and the buttons under the faces. */
    private static final double TRIM_EMS = 10;

    private final People people;
    private final PeopleActions actions;
    private final boolean editing;
    private int cell;

    PersonChooser(Shell parent, People people, PeopleActions actions) {
        this(parent, people, actions, false);
    }

    private PersonChooser(Shell parent, People people, PeopleActions actions, boolean editing) {
        super(parent, MESSAGES.text(editing ? "manager" : "chooser"));
        this.people = people;
        this.actions = actions;
        this.editing = editing;
    }

    @Override
    protected void fill(Composite body) {
        Control hint = Widgets.note(body, MESSAGES.text(editing ? "edit.hint" : "choose.hint"));
        Scroller scroller = new Scroller(body);
        Rectangle window = getParentShell().getClientArea();
        int width = window.width - Widgets.ems(body, 3 + SCROLL_BAR_EMS);
        int height = window.height - Widgets.ems(body, TRIM_EMS);
        int count = people.list().size() + 3 + (editing ? people.removed().size() : 0);
        int columns = Math.max(4, (int) Math.ceil(Math.sqrt(count * ASPECT)));
        int fitting = Math.min(width / columns, height / ((count + columns - 1) / columns));
        cell = Math.max(Widgets.ems(body, MIN_CELL_EMS), Math.min(Widgets.ems(body, MAX_CELL_EMS), fitting));
        columns = Math.max(1, Math.min(columns, width / cell));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(
                        columns * cell + Widgets.ems(body, SCROLL_BAR_EMS),
                        Math.min(height, (count + columns - 1) / columns * cell) + Widgets.ems(body, 1))
                .applyTo(scroller.control());
        GridDataFactory.fillDefaults().hint(columns * cell, SWT.DEFAULT).applyTo(hint);
        RowLayoutFactory.fillDefaults().spacing(0).applyTo(scroller.content());
        showFaces(scroller, Math.max(0, people.list().indexOf(people.current())));
    }

    private void showFaces(Scroller scroller, int focused) {
        Composite grid = scroller.content();
        Stream.of(grid.getChildren()).forEach(Control::dispose);
        if (editing) {
            addEditingButtons(scroller);
        } else {
            addChoosingButtons(grid);
        }
        if (people.list().size() < People.MAX_PEOPLE) {
            CaptionedButton.of(
                    grid, Icon.PERSON_ADD, MESSAGES.text("add"), andShowAgain(scroller, () -> actions.add(getShell())));
        }
        if (!editing) {
            CaptionedButton.of(grid, Icon.PENCIL, MESSAGES.text("edit"), this::startEditing);
        }
        for (Control button : grid.getChildren()) {
            button.setLayoutData(new RowData(cell, cell));
            ArrowKeys.attach(button, grid);
        }
        scroller.fit();
        ArrowKeys.startAt(grid.getChildren()[Math.min(focused, grid.getChildren().length - 1)]);
    }

    private void addChoosingButtons(Composite grid) {
        Stream.concat(people.list().stream(), Stream.of(Person.guest(1)))
                .forEach(person -> PersonFaces.button(grid, person, () -> {
                            PeopleActions.attempt(getShell(), () -> people.choose(person.id()));
                            close();
                        })
                        .chosen(person.equals(people.current()), PersonFaces.colour(person)));
    }

    private void addEditingButtons(Scroller scroller) {
        Composite grid = scroller.content();
        for (Person person : people.list()) {
            PersonFaces.button(grid, person, andShowAgain(scroller, () -> actions.edit(getShell(), person)))
                    .badge(Icon.PENCIL);
        }
        for (Person person : people.removed()) {
            new CaptionedButton(
                            grid,
                            (surface, box) -> surface.faded(
                                    0.45,
                                    () -> PersonFaces.portrait(person, Tint.MUTED)
                                            .draw(surface, box)),
                            MESSAGES.text("restore", PersonFaces.politeName(person)),
                            andShowAgain(scroller, () -> people.restore(person.id())))
                    .caption(person.label())
                    .badge(Icon.BACK);
        }
    }

    private Runnable andShowAgain(Scroller scroller, Runnable change) {
        return () -> {
            int focused = Arrays.asList(scroller.content().getChildren())
                    .indexOf(getShell().getDisplay().getFocusControl());
            PeopleActions.attempt(getShell(), change);
            if (!scroller.control().isDisposed()) {
                showFaces(scroller, Math.max(0, focused));
            }
        };
    }

    private void startEditing() {
        Shell window = getParentShell();
        close();
        actions.asAdult(window, () -> new PersonChooser(window, people, actions, true).open());
    }
}
