package org.asobiba.ui;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;

/**
 * What one cell of a {@link GridBoard} holds.
 *
 * @param key equal for pieces of this game that look the same, and for no others. Each picture is drawn once for each size.
 * @param name a word or two for screen readers, such as "black stone"
 * @param picture drawn in the cell's square, and cut off at its edges
 */
public record Piece(String key, Text name, Drawing picture) {
    private static final Drawing NOTHING = (surface, box) -> {};

    /** A cell that shows only the backdrop. */
    public static Piece empty(Text name) {
        return new Piece("", name, NOTHING);
    }

    boolean isEmpty() {
        return picture == NOTHING;
    }
}
