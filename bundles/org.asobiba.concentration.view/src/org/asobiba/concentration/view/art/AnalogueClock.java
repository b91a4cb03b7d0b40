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

    /** Below this width the marks of single minutes would run together. */
    private static final double LEAST_FOR_MINUTES = 90;

    @Override
    public void draw(Surface surface, Box box) {
        Box dial = box.fit(1);
        double unit = dial.size() / 100;
        Shape rim = Shape.circle(dial.centre(), 48 * unit);
        surface.fill(rim, DIAL);
        for (int mark = 0; mark < 60; mark += dial.size() < LEAST_FOR_MINUTES ? 5 : 1) {
            boolean numbered = mark % 5 == 0;
            surface.stroke(ray(dial, mark / 60.0, numbered ? 44 : 44.5, 47), INK, (numbered ? 1.6 : 0.6) * unit);
        }
        surface.stroke(rim, RIM, 3 * unit);
        surface.stroke(ray(dial, (hour + minute / 60.0) / 12, 0, 21), HOUR_HAND, 7.5 * unit);
        surface.stroke(ray(dial, minute / 60.0, 0, 29.5), MINUTE_HAND, 3.4 * unit);
        surface.fill(Shape.circle(dial.centre(), 3 * unit), INK);
        for (int numeral = 1; numeral <= 12; numeral++) {
            Box place = Box.around(at(dial, numeral / 12.0, 36), 26 * unit, 26 * unit);
            surface.write(
                    Text.of(numeral), place, Lettering.of(13.5 * unit, INK).bold());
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
