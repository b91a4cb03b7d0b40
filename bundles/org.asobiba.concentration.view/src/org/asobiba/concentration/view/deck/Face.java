package org.asobiba.concentration.view.deck;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;

/**
 * What one kind of card shows.
 *
 * @param key equal for equal pictures, so that each is drawn only once
 * @param name for a screen reader
 * @param picture drawn on the white front of a card, whose whole box it is given
 */
public record Face(Object key, Text name, Drawing picture) {
    /** The part of a card's box inside its white margin. */
    public static Box panel(Box card) {
        return card.inset(card.width() * 0.06);
    }

    /** The outline of that part. */
    public static Shape panelOutline(Box card) {
        return Shape.rounded(panel(card), card.width() * 0.06);
    }

    /** The square in the middle of a card that an emblem fills. */
    static Box middle(Box card) {
        return card.fit(1).scaled(0.72);
    }

    static void frame(Surface surface, Box card, Paint paint) {
        surface.stroke(panelOutline(card), paint, Math.max(1, card.width() * 0.018));
    }
}
