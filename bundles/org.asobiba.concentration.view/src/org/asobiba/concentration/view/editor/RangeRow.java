package org.asobiba.concentration.view.editor;

import java.util.Optional;
import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.NumberRange;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The two ends of a generated deck's range. Moving one past the other takes the other along. */
final class RangeRow {
    private final Composite row;
    private final Label label;
    private final Combo from;
    private final Combo to;
    private Optional<BuiltInDeck.Generated> deck = Optional.empty();

    RangeRow(Composite parent, Runnable changed) {
        row = FormRows.row(parent, 4);
        label = Widgets.label(row, Text.NONE);
        from = FormRows.stretched(new Combo(row, SWT.READ_ONLY));
        Widgets.label(row, EditorMessages.say("range.between"));
        to = FormRows.stretched(new Combo(row, SWT.READ_ONLY));
        Widgets.name(from, () -> EditorMessages.say("range.from", label.getText()));
        Widgets.name(to, () -> EditorMessages.say("range.to", label.getText()));
        from.addListener(SWT.Selection, event -> {
            to.select(Math.max(from.getSelectionIndex(), to.getSelectionIndex()));
            changed.run();
        });
        to.addListener(SWT.Selection, event -> {
            from.select(Math.min(from.getSelectionIndex(), to.getSelectionIndex()));
            changed.run();
        });
        FormRows.show(row, false);
    }

    /** Shows the range of a generated deck, and hides itself for any other. */
    void show(Optional<DeckChoice> choice) {
        deck = Optional.empty();
        if (choice.isPresent()
                && choice.get() instanceof DeckChoice.BuiltIn builtIn
                && builtIn.deck() instanceof BuiltInDeck.Generated made) {
            deck = Optional.of(made);
            NumberRange range = builtIn.range().orElse(made.usual());
            String[] numbers = made.widest().numbers().mapToObj(String::valueOf).toArray(String[]::new);
            Widgets.say(label, made.rangeLabel());
            from.setItems(numbers);
            to.setItems(numbers);
            from.select(range.from() - made.widest().from());
            to.select(range.to() - made.widest().from());
            label.requestLayout();
        }
        FormRows.show(row, deck.isPresent());
    }

    Optional<DeckChoice> choice() {
        return deck.map(made -> DeckChoice.BuiltIn.of(
                made,
                new NumberRange(
                        made.widest().from() + from.getSelectionIndex(),
                        made.widest().from() + to.getSelectionIndex())));
    }
}
