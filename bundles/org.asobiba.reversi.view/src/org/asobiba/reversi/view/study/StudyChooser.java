package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** A list of games or studies, with the board of the one that is selected. */
final class StudyChooser extends Sheet {
    private static final Messages MESSAGES = Messages.beside(StudyChooser.class);

    private final Text title;
    private final List<Entry> entries;
    private int selected;

    private StudyChooser(Shell parent, Text title, List<Entry> entries) {
        super(parent, title);
        this.title = title;
        this.entries = entries;
    }

    /** The study that the person chooses, if any. */
    static Optional<Study> ask(Shell parent, Text title, List<Entry> entries) {
        if (entries.isEmpty()) {
            Sheet.tell(parent, title, MESSAGES.text("chooser.empty"));
            return Optional.empty();
        }
        StudyChooser chooser = new StudyChooser(parent, title, entries);
        return chooser.open() == OK ? Optional.of(entries.get(chooser.selected).study()) : Optional.empty();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("menu.open"));
    }

    @Override
    protected void fill(Composite body) {
        Composite row = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(row);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        var list = new org.eclipse.swt.widgets.List(row, SWT.SINGLE | SWT.V_SCROLL | SWT.H_SCROLL | SWT.BORDER);
        list.setItems(entries.stream().map(entry -> entry.words().get()).toArray(String[]::new));
        list.setSelection(selected);
        Widgets.name(list, () -> title);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 38), Widgets.ems(body, 16))
                .applyTo(list);
        Canvas preview = Widgets.picture(row, (surface, box) -> {
            surface.fill(box, Tint.PAPER);
            new Diagram(entries.get(selected)
                            .study()
                            .position()
                            .drawing()
                            .strip()
                            .replace('\n', ' '))
                    .draw(surface, box);
        });
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.TOP)
                .hint(Widgets.ems(body, 11), Widgets.ems(body, 11))
                .applyTo(preview);
        list.addListener(SWT.Selection, event -> {
            selected = Math.max(0, list.getSelectionIndex());
            preview.redraw();
        });
        list.addListener(SWT.DefaultSelection, event -> okPressed());
    }

    /** A row of the list. */
    record Entry(Text words, Study study) {}
}
