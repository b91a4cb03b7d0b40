package org.asobiba.ui.frame;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;

/** What a finished game has given, drawn at the top of the side panel. */
sealed interface Award permits StarAward, Podium {
    double heightInEms();

    void draw(Surface surface, Box box, double em);

    /** The same for a screen reader. */
    Text words();
}
