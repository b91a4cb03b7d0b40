package org.asobiba.ui.frame;

import org.asobiba.core.text.Text;

/** What differs between live play and a replay in the frame: the buttons, and what lies over the board. */
interface SessionControls {
    /** Follows the session's phase. */
    void update();

    Cover cover();

    /** Small lines under the status. */
    Text advice();
}
