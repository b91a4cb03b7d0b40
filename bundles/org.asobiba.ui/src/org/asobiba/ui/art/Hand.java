package org.asobiba.ui.art;

import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** A gloved hand that points upward, to show where to tap. */
public enum Hand implements Drawing {
    POINTING;

    private static final ArtFile ART = ArtFile.beside(Hand.class, "hand.art");

    /** Where the fingertip is, in fractions of the hand's box. */
    private static final Spot TIP = new Spot(0.38, 0.06);

    /** The square box in which the hand has its fingertip on a spot. */
    public static Box touching(Spot spot, double size) {
        return new Box(spot.x() - TIP.x() * size, spot.y() - TIP.y() * size, size, size);
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box.fit(1), (sprite, square) -> ART.drawing(name()).draw(sprite, square));
    }
}
