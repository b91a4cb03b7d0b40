package org.asobiba.ui.frame;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;

/**
 * A game's picture with round corners. The clip lies around its sprite, since inside it would slow every stroke.
 *
 * @param key equal for equal pictures
 */
public record RoundedPicture(Object key, Drawing picture, double radius) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        Box whole =
                new Box(Math.round(box.x()), Math.round(box.y()), Math.round(box.width()), Math.round(box.height()));
        surface.clipped(Shape.rounded(whole, radius), () -> surface.sprite(key, whole, picture));
    }
}
