package org.asobiba.concentration.view;

import java.util.Optional;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.OfferedDecks;
import org.asobiba.concentration.view.editor.DeckDialogs;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Text;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.draw.Drawing;
import org.eclipse.swt.widgets.Shell;

/** The one way to all decks, from the table, from Preferences and from the side panel. */
record DeckChooser(DisplayOptions display) implements OptionChooser {
    @Override
    public Text label() {
        return ViewMessages.say("decks.all");
    }

    @Override
    public Drawing picture() {
        return MemoryPickerArt::allDecks;
    }

    @Override
    public Text describe(Options options) {
        return display.choice(options).name();
    }

    @Override
    public Optional<Preset> ask(Shell parent, Options options) {
        Optional<DeckChoice> chosen = DeckDialogs.choose(parent, display.choice(options));
        return Optional.of(valuesFor(chosen, options))
                .filter(values -> !values.texts().isEmpty());
    }

    /** Decks may have been deleted or renamed in the dialog, even if none was chosen. */
    Preset valuesFor(Optional<DeckChoice> chosen, Options options) {
        return new OfferedDecks(display, options)
                .afterChooser(chosen, name -> !DeckStore.shared().contains(name));
    }
}
