package org.asobiba.ui.frame;

import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Sound;
import org.asobiba.ui.draw.Drawing;

/** What a game's frame needs from the application around it. */
public interface FrameSite {
    GameView view();

    Labels labels();

    /** The picture on the game's tile. */
    Drawing tile();

    void play(Sound sound);

    /** Opens the game's page of Preferences. */
    void customise();

    /** Logs what the game's plug-in threw, and gives its cause in a line. */
    Text report(Throwable failure);
}
