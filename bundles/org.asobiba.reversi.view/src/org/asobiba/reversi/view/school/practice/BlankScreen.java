package org.asobiba.reversi.view.school.practice;

import java.util.concurrent.atomic.AtomicReference;
import org.asobiba.reversi.view.school.SchoolTab;
import org.eclipse.swt.widgets.Composite;

/** What shows for the moment that a section takes to read its data. */
final class BlankScreen {
    private BlankScreen() {}

    /** Shows it, and gives its page, which is disposed of if the person goes elsewhere meanwhile. */
    static Composite show(SchoolTab school) {
        AtomicReference<Composite> shown = new AtomicReference<>();
        school.show(page -> {
            shown.set(page);
            return page::setFocus;
        });
        return shown.get();
    }
}
