package org.asobiba.ui.theme;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** A picture that has been drawn once, to be copied from then on. */
sealed interface Sprite permits CairoSprite, ImageSprite {
    /**
     * Copies it to a place of its own size.
     *
     * @param shrinking the least scale of the context's transform, in any direction
     */
    void draw(GC gc, Rectangle place, double opacity, double shrinking);

    void dispose();
}
