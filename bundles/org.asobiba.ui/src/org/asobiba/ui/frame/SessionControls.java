package org.asobiba.ui.frame;

import java.util.Optional;
import org.asobiba.core.text.Text;

/** What differs between live play and a replay in the frame: the buttons, and what lies over the board. */
interface SessionControls {
    /** Follows the session's phase. */
    void update();

    Cover cover();

    /** A line in place of the game's own status. */
    default Optional<Text> status() {
        return Optional.empty();
    }

    /** Small lines under the status. */
    default Text advice() {
        return Text.NONE;
    }

    /** Offers the next step of the ladder, if there is one to offer, for as long as the game is over. */
    default void offer(Optional<String> nextStep) {}
}
