package org.asobiba.reversi.view.library;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Makes the fields that the panel and the search dialog share. */
final class SearchFields {
    private static final int MAX_LETTERS = 200;
    private static final List<Optional<DiscColour>> COLOURS =
            List.of(Optional.empty(), Optional.of(DiscColour.BLACK), Optional.of(DiscColour.WHITE));

    private SearchFields() {}

    /** A line of text, which shows the hint while it is empty. */
    static org.eclipse.swt.widgets.Text line(Composite parent, Text name, Text hint, String value, Runnable changed) {
        var field = new org.eclipse.swt.widgets.Text(parent, SWT.BORDER | SWT.SINGLE);
        field.setTextLimit(MAX_LETTERS);
        field.setMessage(hint.get());
        field.setText(value);
        field.setSelection(value.length());
        Widgets.name(field, () -> name);
        field.addListener(SWT.Modify, event -> changed.run());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Widgets.ems(field, 2), SWT.DEFAULT)
                .applyTo(field);
        return field;
    }

    /** The choice of the side that the player had. */
    static Combo colours(Composite parent, Optional<DiscColour> value, Runnable changed) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        COLOURS.forEach(colour -> combo.add(colour.map(ReversiTexts::name)
                .orElse(LibraryLabels.of("colour.either"))
                .get()));
        combo.select(COLOURS.indexOf(value));
        Widgets.name(combo, () -> LibraryLabels.of("colour"));
        combo.addListener(SWT.Selection, event -> changed.run());
        return combo;
    }

    static Optional<DiscColour> colourOf(Combo colours) {
        return COLOURS.get(Math.max(0, colours.getSelectionIndex()));
    }
}
