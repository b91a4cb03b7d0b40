package org.asobiba.akeome.view;

import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** Draws a year whose digits roll over from the year before. */
final class YearCounter {
    private YearCounter() {}

    /** The width of a year in type of this size. */
    static double width(Surface surface, int year, Lettering lettering) {
        return String.valueOf(year).length() * surface.widthOf(Text.of("0"), lettering);
    }

    /** Draws from the left of a box. A digit that changes turns like a drum as the roll goes from 0 to 1. */
    static void draw(Surface surface, Box box, Lettering lettering, int year, double roll) {
        String now = String.valueOf(year);
        String before = String.format(Locale.ROOT, "%" + now.length() + "d", Math.max(0, year - 1));
        double step = surface.widthOf(Text.of("0"), lettering);
        double half = lettering.size() * 0.4;
        for (int index = 0; index < now.length(); index++) {
            Box place = Box.around(
                    new Spot(box.x() + (index + 0.5) * step, box.centre().y()), 2 * step, box.height());
            Text digit = Text.of(now.charAt(index));
            if (roll >= 1 || now.charAt(index) == before.charAt(index)) {
                surface.write(digit, place, lettering);
            } else {
                Text old = Text.of(before.charAt(index));
                Spot top = place.moved(0, -half).centre();
                Spot bottom = place.moved(0, half).centre();
                surface.transformed(top, 1, 1 - roll, 0, () -> drawTurning(surface, old, place, lettering));
                surface.transformed(bottom, 1, roll, 0, () -> drawTurning(surface, digit, place, lettering));
            }
        }
    }

    /** As a sprite, since type is made anew for each height that it is squeezed to. */
    private static void drawTurning(Surface surface, Text digit, Box place, Lettering lettering) {
        surface.sprite(List.of(digit.get(), lettering), place, (sprite, box) -> sprite.write(digit, box, lettering));
    }
}
