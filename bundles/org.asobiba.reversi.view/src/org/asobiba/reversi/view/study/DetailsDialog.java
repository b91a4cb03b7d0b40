package org.asobiba.reversi.view.study;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Asks for the players' names, the event and the date of a study. */
final class DetailsDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(DetailsDialog.class);
    private static final int MAX_LENGTH = 200;

    private final RecordDetails before;
    private final List<String> values;

    private DetailsDialog(Shell parent, RecordDetails before) {
        super(parent, MESSAGES.text("details.title"));
        this.before = before;
        values = new ArrayList<>(List.of(before.black(), before.white(), before.event(), before.date()));
    }

    /** The details as the person has changed them, unless they cancel. */
    static Optional<RecordDetails> ask(Shell parent, RecordDetails details) {
        DetailsDialog dialog = new DetailsDialog(parent, details);
        return dialog.open() == OK ? Optional.of(dialog.details()) : Optional.empty();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("details.keep"));
    }

    @Override
    protected void fill(Composite body) {
        Composite grid = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(Widgets.ems(body, 0.7), Widgets.ems(body, 0.4))
                .applyTo(grid);
        List<Text> captions = List.of(
                ReversiTexts.name(DiscColour.BLACK),
                ReversiTexts.name(DiscColour.WHITE),
                MESSAGES.text("details.event"),
                MESSAGES.text("details.date"));
        for (int row = 0; row < captions.size(); row++) {
            int index = row;
            Widgets.label(grid, captions.get(row));
            var field = new org.eclipse.swt.widgets.Text(grid, SWT.SINGLE | SWT.BORDER);
            field.setTextLimit(MAX_LENGTH);
            field.setText(values.get(row));
            field.addListener(SWT.Modify, event -> values.set(index, field.getText()));
            Widgets.name(field, () -> captions.get(index));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(Widgets.ems(body, 18), SWT.DEFAULT)
                    .applyTo(field);
        }
    }

    /** A record drops a date that it cannot read, which must not happen in silence. */
    @Override
    protected void okPressed() {
        if (details().date().isEmpty() && !values.get(3).isBlank()) {
            Sheet.tell(
                    getShell(),
                    MESSAGES.text("details.title"),
                    MESSAGES.text("details.bad-date", BadInput.excerpt(values.get(3))));
        } else {
            super.okPressed();
        }
    }

    private RecordDetails details() {
        return new RecordDetails(
                values.get(0),
                values.get(1),
                values.get(2),
                Normalizer.normalize(values.get(3), Normalizer.Form.NFKC),
                before.round(),
                before.site(),
                before.blackRating(),
                before.whiteRating(),
                before.termination());
    }
}
