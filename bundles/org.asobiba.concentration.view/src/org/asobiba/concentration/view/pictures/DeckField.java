package org.asobiba.concentration.view.pictures;

import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The option's field on a preference page: the deck's name, and a button that leads to the decks. */
public final class DeckField {
    private final Consumer<String> chosen;
    private final Label name;
    private String deck = "";

    private DeckField(Composite parent, Consumer<String> chosen) {
        this.chosen = chosen;
        Composite row = FormRows.row(parent, 2);
        name = FormRows.stretched(Widgets.label(row, DialogMessages.say("none")));
        Button button = FormRows.sized(Widgets.button(row, DialogMessages.say("field.choose"), this::ask));
        Widgets.name(button, () -> DialogMessages.say("field.name", shown()));
    }

    /** Makes the field, as an {@link OptionField} does. */
    public static Consumer<String> create(Composite parent, Consumer<String> chosen) {
        return new DeckField(parent, chosen)::show;
    }

    private void ask() {
        DeckDialog.ask(name.getShell(), deck, DialogMessages.say("action.use"), this::forget)
                .ifPresent(this::choose);
    }

    private void forget(String deleted) {
        if (deleted.equals(deck)) {
            choose("");
        }
    }

    private void choose(String value) {
        show(value);
        chosen.accept(value);
    }

    private void show(String value) {
        deck = value;
        if (Widgets.say(name, shown()) && name.isVisible()) {
            name.requestLayout();
        }
    }

    private Text shown() {
        return deck.isEmpty() ? DialogMessages.say("none") : Text.of(deck);
    }
}
