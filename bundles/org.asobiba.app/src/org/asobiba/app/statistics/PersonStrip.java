package org.asobiba.app.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.asobiba.app.CaptionedButton;
import org.asobiba.app.Scroller;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.storage.Person;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;

/** A row of faces, of which one is chosen. It scrolls sideways when a whole class is in it. */
final class PersonStrip {
    private static final double WIDTH_EMS = 5.4;
    private static final double HEIGHT_EMS = 4.8;

    private final Map<Person, CaptionedButton> buttons = new LinkedHashMap<>();

    PersonStrip(Composite parent, List<Person> people, Person first, Consumer<Person> chosen) {
        ScrolledComposite scrolled = new ScrolledComposite(parent, SWT.H_SCROLL);
        scrolled.setShowFocusedControl(true);
        scrolled.setScrollbarsMode(SWT.NONE);
        Composite row = new Composite(scrolled, SWT.NONE);
        RowLayoutFactory.fillDefaults().wrap(false).spacing(0).applyTo(row);
        for (Person person : people) {
            CaptionedButton button = PersonFaces.button(row, person, () -> {
                mark(person);
                chosen.accept(person);
            });
            button.control().setLayoutData(new RowData(Widgets.ems(row, WIDTH_EMS), Widgets.ems(row, HEIGHT_EMS)));
            ArrowKeys.attach(button.control(), row);
            buttons.put(person, button);
        }
        scrolled.setContent(row);
        row.pack();
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Scroller.NARROW, row.getSize().y)
                .applyTo(scrolled);
        mark(first);
        ArrowKeys.startAt(row.getChildren()[people.indexOf(first)]);
    }

    private void mark(Person chosen) {
        buttons.forEach((person, button) -> button.chosen(person.equals(chosen), PersonFaces.colour(person)));
    }
}
