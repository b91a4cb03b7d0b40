package org.asobiba.concentration.view.editor;

import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Two lines for a hint or for what is wrong. Their room is always kept, so that no control moves. */
final class StatusLines {
    private final Composite frame;
    private final StackLayout stack = new StackLayout();
    private final Label note;
    private final Label warning;

    StatusLines(Composite parent) {
        frame = new Composite(parent, SWT.NONE);
        frame.setLayout(stack);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.ems(parent, 4), Widgets.ems(parent, 3))
                .applyTo(frame);
        note = Widgets.note(frame, Text.NONE);
        warning = Widgets.warning(frame, Text.NONE);
    }

    void tell(Text words) {
        show(note, words);
    }

    /** Like {@link #tell}, for the result of something that was asked for, which screen readers speak too. */
    void report(Text news) {
        tell(news);
        Widgets.announce(frame, news);
    }

    void complain(Text reason) {
        show(warning, reason);
        Widgets.announce(frame, reason);
    }

    private void show(Label label, Text words) {
        if (Widgets.say(label, words) || stack.topControl != label) {
            stack.topControl = label;
            frame.layout();
            Widgets.announce(label, words);
        }
    }
}
