package org.asobiba.concentration.view.art;

import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** A teaching clock. Its hour hand is short, broad and orange, and its minute hand long, thin and blue. */
record AnalogueClock(int hour, int minute) implements Drawing {
    private static final Colour DIAL = new Colour(0xFFFFFF, 1);
    private static final Colour RIM = new Colour(0x3F9E62, 1);
    private static final Colour INK = new Colour(0x23262F, 1);
    private static final Colour HOUR_HAND = new Colour(0xE8641E, 1);
    private static final Colour MINUTE_HAND = new Colour(0x1F55B0, 1);

    /** Below this width the minutes’ marks would run together, and the numerals need their room. */
    private static final double LEAST_FOR_MARKS = 90;

    @Override
    public void draw(Surface surface, Box box) {
        Box dial = box.fit(1);
        double unit = dial.size() / 100;
        Shape rim = Shape.circle(dial.centre(), 48 * unit);
        surface.fill(rim, DIAL);
        boolean marked = dial.size() >= LEAST_FOR_MARKS;
        for (int mark = 0; marked && mark < 60; mark++) {
            surface.stroke(ray(dial, mark / 60.0, 44, 47), INK, (mark % 5 == 0 ? 1.6 : 0.6) * unit);
        }
        surface.stroke(rim, RIM, 3 * unit);
        surface.stroke(ray(dial, (hour + minute / 60.0) / 12, 0, 20), HOUR_HAND, 8.5 * unit);
        surface.stroke(ray(dial, minute / 60.0, 0, 30), MINUTE_HAND, 3.4 * unit);
        surface.fill(Shape.circle(dial.centre(), 3 * unit), INK);
        for (int numeral = 1; numeral <= 12; numeral++) {
            Box place = Box.around(at(dial, numeral / 12.0, marked ? 36 : 37.5), 26 * unit, 26 * unit);
            surface.write(
                    Text.of(numeral),
                    place,
                    Lettering.of((marked ? 11.5 : 13) * unit, INK).bold());
        }
    }

    private static Shape ray(Box dial, double turns, double from, double to) {
        return Shape.through(List.of(at(dial, turns, from), at(dial, turns, to)));
    }

    /** The spot so many turns clockwise from twelve, and so many hundredths of the dial from its middle. */
    private static Spot at(Box dial, double turns, double reach) {
        double angle = 2 * Math.PI * turns;
        return dial.part(0.5 + reach / 100 * Math.sin(angle), 0.5 - reach / 100 * Math.cos(angle), 0, 0)
                .centre();
    }
}
