package org.asobiba.ui.widgets;

import java.util.Optional;
import org.asobiba.core.text.Text;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** A message, with or without something to agree to. */
final class QuestionDialog extends Sheet {
    private final Text message;
    private final Optional<Text> action;

    QuestionDialog(Shell parent, Text title, Text message, Optional<Text> action) {
        super(parent, title);
        this.message = message;
        this.action = action;
    }

    @Override
    protected void fill(Composite body) {
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 30), SWT.DEFAULT)
                .applyTo(Widgets.label(body, message));
    }

    @Override
    protected Optional<Text> action() {
        return action;
    }
}
