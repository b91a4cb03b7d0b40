package org.asobiba.reversi.view.study;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Paints words that must stay inside a box of fixed size, so that a long message moves no control. */
final class BoxedText {
    private static final double SMALLEST = 0.7;

    private BoxedText() {}

    /** A bold paragraph and then a plain one, both made smaller until they fit. Either may be empty. */
    static void paint(Surface surface, Box box, double largest, Text bold, Text plain) {
        Lettering lettering = Lettering.of(largest, Tint.INK).left();
        while (lettering.size() > largest * SMALLEST
                && surface.heightOf(bold, box.width(), lettering.bold())
                                + surface.heightOf(plain, box.width(), lettering)
                        > box.height()) {
            lettering = Lettering.of(lettering.size() - 1, Tint.INK).left();
        }
        surface.paragraph(bold, box, lettering.bold());
        surface.paragraph(plain, box.moved(0, surface.heightOf(bold, box.width(), lettering.bold())), lettering);
    }
}
