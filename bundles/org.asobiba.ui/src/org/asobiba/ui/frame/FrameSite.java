package org.asobiba.ui.frame;

import java.util.List;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.session.Session;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Sound;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Drawing;

/** What a game's frame needs from the application around it. */
public interface FrameSite {
    GameView view();

    Labels labels();

    /** The picture on the game's tile. */
    Drawing tile();

    void play(Sound sound);

    void playWav(byte[] wav);

    /** The name, face and colour of each seat of a session. */
    List<Occupant> occupants(Session<?, ?, ?> session);

    boolean isForSmallChild();

    /** The stickers that the player has just won with their latest so many stars. */
    List<Sticker> stickersFor(int newStars);

    /** Shows the table to set in place of the frame, or the frame again. */
    void showTable(boolean shown);

    /** Tells the player why a game cannot be started or opened. */
    void refuse(Text reason);

    /** Logs what the game's plug-in threw, and gives its cause in a line. */
    Text report(Throwable failure);
}
