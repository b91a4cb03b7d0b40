package org.asobiba.concentration.view.pictures;

import java.util.List;
import java.util.stream.Collectors;
import org.asobiba.concentration.pictures.ImportResult;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The files that an import left out, each with its reason. It takes no room until there is one. */
final class SkippedFiles {
    private final Composite section;
    private final Label heading;
    private final org.eclipse.swt.widgets.Text lines;
    private int count;

    SkippedFiles(Composite parent) {
        section = FormRows.row(parent, 1);
        heading = FormRows.stretched(Widgets.label(section, Text.NONE));
        lines = new org.eclipse.swt.widgets.Text(
                section, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Widgets.ems(parent, 10), Widgets.ems(parent, 6))
                .applyTo(lines);
        Widgets.name(lines, () -> DialogMessages.say("skipped", count));
        // GTK complains of a scrolled control that has never had a size, even a hidden one.
        section.pack();
        FormRows.show(section, false);
    }

    void add(List<ImportResult.Skipped> files) {
        if (files.isEmpty()) {
            return;
        }
        int top = lines.getTopIndex();
        lines.append(files.stream()
                .map(file -> DialogMessages.say("skipped.file", file.file(), file.reason())
                        .get())
                .collect(Collectors.joining("\n", count == 0 ? "" : "\n", "")));
        lines.setSelection(0);
        lines.setTopIndex(top);
        count += files.size();
        Widgets.say(heading, DialogMessages.say("skipped", count));
        FormRows.show(section, true);
    }
}
