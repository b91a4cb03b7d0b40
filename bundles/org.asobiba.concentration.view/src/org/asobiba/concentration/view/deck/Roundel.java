package org.asobiba.concentration.view.deck;

import static org.asobiba.concentration.view.deck.Outlines.MIDDLE;
import static org.asobiba.concentration.view.deck.Outlines.around;
import static org.asobiba.concentration.view.deck.Outlines.bar;
import static org.asobiba.concentration.view.deck.Outlines.both;
import static org.asobiba.concentration.view.deck.Outlines.curve;
import static org.asobiba.concentration.view.deck.Outlines.disc;
import static org.asobiba.concentration.view.deck.Outlines.line;
import static org.asobiba.concentration.view.deck.Outlines.moved;
import static org.asobiba.concentration.view.deck.Outlines.polar;
import static org.asobiba.concentration.view.deck.Outlines.polygon;
import static org.asobiba.concentration.view.deck.Outlines.repeated;
import static org.asobiba.concentration.view.deck.Outlines.star;
import static org.asobiba.concentration.view.deck.Outlines.symmetric;
import static org.asobiba.concentration.view.deck.Outlines.trace;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The deck of coloured circles, each with a pattern of its own. */
enum Roundel {
    PLAIN(Hue.RED, Emblem.BLANK),
    STRIPES(Hue.BLUE, Emblem.of(stripes())),
    DOTS(Hue.YELLOW, Emblem.of(around(6, disc(50, 23, 8)).plus(disc(50, 50, 8)))),
    CHECKS(Hue.GREEN, Emblem.of(repeated(13, at -> bar(at * 2 % 5 * 20, at * 2 / 5 * 20, 20, 20)))),
    RINGS(Hue.PURPLE, Emblem.BLANK.drawn(disc(50, 50, 12).plus(disc(50, 50, 30)), 9)),
    RAYS(Hue.ORANGE, Emblem.of(around(8, polygon(50, 50, 40, 0, 60, 0)))),
    WAVES(Hue.CYAN, Emblem.BLANK.drawn(repeated(3, row -> wave(27 + 23 * row)), 8)),
    HEART(Hue.PINK, Emblem.of(symmetric(50, 38, 55, 22, 78, 25, 78, 44, 78, 58, 60, 68, 50, 78))),
    STAR(Hue.BLACK, Emblem.of(star(5, 36, 15))),
    CROSS(Hue.BROWN, Emblem.of(bar(41, 0, 18, 100).plus(bar(0, 41, 100, 18)))),
    SLANTS(Hue.LIME, Emblem.of(stripes().turned(-45, MIDDLE))),
    ZIGZAG(Hue.NAVY, Emblem.BLANK.drawn(line(4, 64, 20, 36, 35, 64, 50, 36, 65, 64, 80, 36, 96, 64), 9)),
    HALF(Hue.GREY, Emblem.of(bar(50, 0, 50, 100))),
    SPIRAL(Hue.TEAL, Emblem.BLANK.drawn(Shape.through(trace(along -> polar(2 + 34 * along, 720 * along))), 7)),
    SMILE(Hue.GOLD, Emblem.of(both(disc(64, 38, 7))).drawn(curve(27, 58, 36, 80, 64, 80, 73, 58), 8)),
    QUARTERS(Hue.MAROON, Emblem.of(around(2, bar(0, 0, 50, 50)))),
    PETALS(
            Hue.LAVENDER,
            Emblem.of(around(4, symmetric(50, 10, 66, 22, 64, 38, 50, 50)).turned(45, MIDDLE))),
    BARS(Hue.OLIVE, Emblem.of(stripes().turned(90, MIDDLE))),
    PINWHEEL(Hue.SKY, Emblem.of(around(4, polygon(50, 50, 50, 10, 70, 30)))),
    TRIANGLE(Hue.PEACH, Emblem.of(star(3, 36, 18))),
    LATTICE(Hue.MINT, Emblem.BLANK.drawn(around(4, line(0, 36, 100, 36)).turned(45, MIDDLE), 6)),
    BAND(Hue.MAGENTA, Emblem.of(bar(0, 36, 100, 28))),
    CHEVRONS(Hue.FOREST, Emblem.BLANK.drawn(repeated(2, row -> moved(line(22, 50, 50, 24, 78, 50), 0, 26 * row)), 10)),
    THREE_DOTS(Hue.CORAL, Emblem.of(around(3, disc(50, 28, 14)))),
    SQUARE(Hue.SLATE, Emblem.BLANK.drawn(bar(29, 29, 42, 42), 10)),
    SALTIRE(Hue.WHITE, Emblem.BLANK.drawn(around(2, line(0, 0, 50, 50)).plus(line(0, 100, 100, 0)), 13));

    private final Hue hue;
    private final Emblem pattern;

    Roundel(Hue hue, Emblem pattern) {
        this.hue = hue;
        this.pattern = pattern;
    }

    private static Shape stripes() {
        return repeated(4, row -> bar(0, 15 + 20 * row, 100, 10));
    }

    private static Shape wave(double level) {
        return Shape.through(trace(along -> new Spot(100 * along, level + 5 * Math.cos(along * 6 * Math.PI))));
    }

    Face face() {
        return new Face(this, Decks.nameOf(this, Decks.nameOf(hue)), this::draw);
    }

    private void draw(Surface surface, Box card) {
        Paint rim = hue.paint().mixed(Tint.BLACK, 0.25);
        Paint ink = palette -> {
            boolean pale = hue.paint().resolve(palette).contrastWith(Tint.WHITE.resolve(palette)) < 2.3;
            return (pale ? hue.shade() : Tint.WHITE).resolve(palette);
        };
        Box square = Face.middle(card).scaled(1.04);
        Shape circle = Shape.oval(square.scaled(0.94));
        surface.fill(Face.panelOutline(card), hue.paint().faded(0.1));
        Face.frame(surface, card, rim);
        surface.fill(circle, hue.paint());
        surface.clipped(circle, () -> pattern.draw(surface, square, ink, hue.paint()));
        // The rim also hides the clip's hard edge.
        surface.stroke(circle, rim, square.width() * 0.06);
    }
}
