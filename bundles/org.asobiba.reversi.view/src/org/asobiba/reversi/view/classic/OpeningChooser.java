package org.asobiba.reversi.view.classic;

import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.draw.Drawing;
import org.eclipse.swt.widgets.Shell;

/** The way to the list of openings, from the table and from Preferences. */
record OpeningChooser() implements OptionChooser {
    private static final Messages MESSAGES = Messages.beside(OpeningChooser.class);

    @Override
    public Text label() {
        return MESSAGES.text("opening.choose");
    }

    @Override
    public Drawing picture() {
        return MatchPictures.TIGER;
    }

    @Override
    public Text describe(Options options) {
        return MatchOptions.nameOfOpening(options.get(MatchOptions.OPENING));
    }

    @Override
    public Optional<Preset> ask(Shell parent, Options options) {
        return new StartDialog(parent, options.get(MatchOptions.OPENING))
                .ask()
                .map(value -> Preset.of(MatchOptions.OPENING, value));
    }
}
