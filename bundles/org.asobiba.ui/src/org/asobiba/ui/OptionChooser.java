package org.asobiba.ui;

import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;
import org.eclipse.swt.widgets.Shell;

/** A game's own dialog, for a choice that is too wide for a row of pictures or that sets several options at once. */
public interface OptionChooser {
    /** A word or two on what leads to the dialog. */
    Text label();

    /** The picture that leads to it, in a box of 4 by 3. */
    Drawing picture();

    /** What these options have chosen, in a few words. */
    Text describe(Options options);

    /** Opens the dialog, and gives the values to set, if any. */
    Optional<Preset> ask(Shell parent, Options options);
}
