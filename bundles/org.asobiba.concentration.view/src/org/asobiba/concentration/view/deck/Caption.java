package org.asobiba.concentration.view.deck;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Words on the theme's paper, whole and as large as their box allows. */
public record Caption(String words) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        FittedText.of(RubyText.plain(words), box, box.height() * 0.5, FittedText.measuredOn(surface, Tint.INK))
                .draw(surface, box, Tint.INK);
    }
}
