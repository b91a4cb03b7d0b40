package org.asobiba.ui.frame;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;

/**
 * A game's picture with round corners. The clip lies around its sprite, since inside it would slow every stroke.
 * It lies inside a second one, so that showing the picture is a plain copy.
 *
 * @param key equal for equal pictures
 */
public record RoundedPicture(Object key, Drawing picture, double radius) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(
                List.of(key, radius),
                box,
                (outer, whole) -> outer.clipped(Shape.rounded(whole, radius), () -> outer.sprite(key, whole, picture)));
    }
}
