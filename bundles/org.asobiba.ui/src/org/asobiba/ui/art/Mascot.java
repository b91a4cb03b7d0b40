package org.asobiba.ui.art;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;

/** The characters that the computer plays as, from the weakest to the strongest, and a robot for custom options. */
public enum Mascot implements Drawing {
    CHICK,
    RABBIT,
    FROG,
    PUPPY,
    CAT,
    MONKEY,
    TANUKI,
    FOX,
    OWL,
    DRAGON,
    ROBOT;

    private static final ArtFile ART = ArtFile.beside(Mascot.class, "mascots.art");
    private static final Messages MESSAGES = Messages.beside(Mascot.class);

    /** The character of a step, from 0, on a ladder of so many. The first is the chick and the last the dragon. */
    public static Mascot forStep(int step, int steps) {
        double share = Math.max(0, Math.min(1, (double) step / Math.max(1, steps - 1)));
        return values()[(int) Math.round(share * DRAGON.ordinal())];
    }

    public Text label() {
        return MESSAGES.text("mascot." + name());
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box.fit(1), (sprite, square) -> ART.drawing(name()).draw(sprite, square));
    }
}
