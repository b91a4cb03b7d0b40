package org.asobiba.concentration.view.deck;

import static org.asobiba.concentration.view.deck.Outlines.MIDDLE;
import static org.asobiba.concentration.view.deck.Outlines.around;
import static org.asobiba.concentration.view.deck.Outlines.bar;
import static org.asobiba.concentration.view.deck.Outlines.between;
import static org.asobiba.concentration.view.deck.Outlines.both;
import static org.asobiba.concentration.view.deck.Outlines.curve;
import static org.asobiba.concentration.view.deck.Outlines.disc;
import static org.asobiba.concentration.view.deck.Outlines.hexagon;
import static org.asobiba.concentration.view.deck.Outlines.line;
import static org.asobiba.concentration.view.deck.Outlines.moved;
import static org.asobiba.concentration.view.deck.Outlines.polar;
import static org.asobiba.concentration.view.deck.Outlines.polygon;
import static org.asobiba.concentration.view.deck.Outlines.repeated;
import static org.asobiba.concentration.view.deck.Outlines.star;
import static org.asobiba.concentration.view.deck.Outlines.symmetric;
import static org.asobiba.concentration.view.deck.Outlines.trace;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Tint;

/** The deck of crests, drawn after the motifs of Japanese family crests. */
public enum Crest {
    PLUM(
            Hue.MAGENTA,
            Emblem.of(around(5, disc(50, 23, 20)).plus(disc(50, 50, 18)))
                    .grooved(around(5, line(50, 64, 50, 86)), 2.4)
                    .grooved(around(5, line(50, 42, 50, 29)).plus(disc(50, 50, 7)), 2.2)
                    .cut(around(5, disc(50, 27, 3.4)))),
    FUJI(
            Hue.BLUE,
            Emblem.of(symmetric(50, 25, 54, 25, 57, 21, 61, 21, 67, 48, 82, 68, 100, 80))
                    .grooved(line(26, 44, 37, 54, 44, 45, 50, 56, 56, 45, 63, 54, 74, 44), 4)
                    .grooved(line(54, 70, 96, 70), 3.5)),
    MOON(
            Hue.GOLD,
            Emblem.of(disc(50, 50, 45))
                    .cut(disc(64, 39, 35))
                    .plus(star(4, 50, 15).fitted(new Box(50, 20, 34, 34)))),
    PINE(
            Hue.GREEN,
            Emblem.BLANK
                    .drawn(curve(50, 26, 62, 52, 36, 66, 46, 93), 8)
                    .overlaid(bough(23, 5))
                    .overlaid(bough(0, 35))
                    .overlaid(bough(47, 48))),
    FAN(
            Hue.RED,
            Emblem.BLANK
                    .drawn(moved(repeated(5, rib -> line(50, 20, 50, 58).turned(24 * rib - 48, MIDDLE)), 0, 28), 3.2)
                    .plus(moved(
                            between(
                                    trace(along -> polar(63, 102 * along - 51)),
                                    trace(along -> polar(27, 51 - 102 * along))),
                            0,
                            28))
                    .cut(disc(50, 33, 11))),
    SWIRLS(Hue.BLACK, Emblem.of(around(3, disc(50, 29, 16.5))).plus(around(3, commaTail()))),
    BUTTERFLY(
            Hue.PURPLE,
            Emblem.of(both(curve(55, 50, 60, 24, 84, 10, 98, 16, 100, 40, 86, 54, 55, 50)
                            .closed()))
                    .plus(both(curve(55, 55, 92, 54, 92, 80, 76, 90, 62, 88, 56, 72, 55, 55)
                            .closed()))
                    .cut(both(disc(81, 32, 6.5).plus(disc(72, 70, 4.5))))
                    .drawn(line(50, 38, 50, 74), 6)
                    .drawn(both(curve(51, 36, 52, 24, 55, 18, 61, 13)), 2.2)),
    MAPLE(
            Hue.ORANGE,
            Emblem.of(repeated(
                            5,
                            lobe -> symmetric(50, 2, 54, 18, 66, 26, 64, 40, 63, 50, 58, 56, 50, 58)
                                    .turned(56 * (lobe - 2), new Spot(50, 53))))
                    .drawn(curve(50, 55, 50, 75, 52, 85, 58, 95), 4)
                    .grooved(repeated(5, vein -> line(50, 53, 50, 26).turned(56 * (vein - 2), new Spot(50, 53))), 1.8)),
    WAVE(
            Hue.TEAL,
            Emblem.of(curve(
                                    2, 86, 10, 52, 22, 12, 56, 12, 76, 12, 88, 26, 86, 40, 80, 30, 64, 30, 59, 42, 52,
                                    62, 74, 78, 98, 72)
                            .lineTo(98, 86)
                            .closed())
                    .grooved(curve(19, 88, 22, 54, 32, 24, 62, 22).plus(curve(46, 88, 34, 68, 38, 42, 52, 33)), 2.6)),
    TORII(
            Hue.MAROON,
            Emblem.of(symmetric(50, 15, 70, 15, 88, 13, 99, 7, 98, 12, 96, 18, 93, 23, 80, 27, 66, 28, 50, 28))
                    .plus(both(polygon(66, 26, 76, 26, 81, 93, 69, 93)))
                    .plus(bar(9, 41, 82, 9).plus(bar(45, 26, 10, 17)))),
    CHERRY(
            Hue.PINK,
            Emblem.of(around(5, symmetric(50, 11, 53, 8, 55, 4, 58, 1, 73, 16, 66, 36, 50, 48)))
                    .grooved(around(5, line(50, 46, 50, 30)), 2)
                    .cut(disc(50, 50, 5))),
    GINKGO(
            Hue.OLIVE,
            Emblem.of(symmetric(50, 34, 52, 24, 53, 14, 56, 8, 76, 8, 94, 22, 99, 42, 76, 50, 52, 54, 52, 97))
                    .grooved(
                            both(curve(54, 56, 58, 42, 64, 30, 70, 20).plus(curve(60, 52, 68, 44, 76, 39, 86, 35))),
                            2)),
    SNOWFLAKE(
            Hue.CYAN,
            Emblem.BLANK
                    .drawn(around(6, line(50, 50, 50, 4).plus(line(38, 12, 50, 23, 62, 12))), 5.5)
                    .plus(hexagon(16))
                    .cut(hexagon(8))),
    GOURD(
            Hue.BROWN,
            Emblem.of(symmetric(50, 10, 75, 10, 76, 35, 60, 45, 92, 58, 86, 97, 50, 97)
                            .plus(bar(46, 0, 8, 14))
                            .turned(20, MIDDLE))
                    .grooved(line(36, 43, 64, 43).plus(line(36, 49, 64, 49)).turned(20, MIDDLE), 2.2)),
    FOUR_DIAMONDS(Hue.NAVY, Emblem.of(polygon(50, 12, 102, 50, 50, 88, -2, 50)).grooved(both(line(24, 31, 76, 69)), 5)),
    CHRYSANTHEMUM(
            Hue.GOLD,
            Emblem.of(around(16, symmetric(50, 2, 55, 2, 58, 6, 57, 12, 55, 22, 53, 30, 51.3, 38)))
                    .plus(disc(50, 50, 8.5))),
    BAMBOO(
            Hue.FOREST,
            Emblem.of(repeated(3, joint -> bar(22, 2 + 33 * joint, 17, 29.5)))
                    .plus(repeated(3, blade -> leaf(44, 34, 52, 60 + 42 * blade)))),
    CRANE(
            Hue.RED,
            Emblem.of(polygon(58, 62, 99, 24, 70, 76))
                    .plus(polygon(44, 64, 30, 76, 14, 38, 1, 46, 15, 26))
                    .overlaid(polygon(50, 58, 70, 76, 50, 88, 30, 76))
                    .overlaid(polygon(36, 58, 52, 6, 68, 58, 52, 74))
                    .grooved(line(52, 14, 52, 74), 1.6)),
    TORTOISESHELL(
            Hue.GREEN,
            Emblem.BLANK
                    .drawn(hexagon(45), 7)
                    .drawn(hexagon(34), 2.5)
                    .plus(around(4, leaf(50, 47, 22, 0)).plus(around(4, disc(61, 39, 3))))),
    ARROWS(
            Hue.PURPLE,
            Emblem.of(both(polygon(73, 20, 93, 4, 93, 62, 73, 80, 53, 62, 53, 4)))
                    .grooved(both(repeated(2, row -> moved(line(53, 26, 73, 43, 93, 26), 0, 12 * row))), 3)
                    .overlaid(both(bar(71, 12, 4, 84)))),
    SCALES(Hue.SLATE, Emblem.of(polygon(50, 6, 98, 88, 2, 88)).cut(polygon(25, 46, 75, 46, 50, 89))),
    DRAGONFLY(
            Hue.BLUE,
            Emblem.of(both(leaf(53, 32, 47, 76).plus(leaf(53, 39, 43, 110))))
                    .drawn(line(50, 26, 50, 46), 8)
                    .drawn(line(50, 46, 50, 96), 4.5)
                    .plus(both(disc(55, 16, 5)))),
    WELL(Hue.BROWN, Emblem.of(around(4, bar(8, 24, 84, 13)).turned(45, MIDDLE))),
    TREASURES(
            Hue.TEAL,
            Emblem.of(disc(50, 50, 47))
                    .cut(symmetric(50, 5, 50, 30, 70, 50, 95, 50, 70, 50, 50, 70, 50, 95))
                    .cut(around(4, symmetric(50, 13, 58, 13, 65, 15, 70, 19, 65, 23, 58, 25, 50, 25))
                            .turned(45, MIDDLE))
                    .plus(disc(50, 50, 8))),
    NINE_STARS(Hue.BLACK, Emblem.of(around(8, disc(50, 14, 12)).plus(disc(50, 50, 20)))),
    COIN(
            Hue.ORANGE,
            Emblem.of(disc(50, 50, 46))
                    .grooved(disc(50, 50, 38), 2.5)
                    .cut(bar(37, 37, 26, 26).plus(around(4, disc(50, 25, 4.5)))));

    private final Hue hue;
    private final Emblem emblem;

    Crest(Hue hue, Emblem emblem) {
        this.hue = hue;
        this.emblem = emblem;
    }

    /** A pointed leaf that grows from a spot in a direction. */
    private static Shape leaf(double x, double y, double length, double degrees) {
        return symmetric(50, 0, 68, 30, 70, 65, 50, 100)
                .fitted(new Box(x - length / 2, y - length, length, length))
                .turned(degrees, new Spot(x, y));
    }

    private static Shape bough(double x, double y) {
        return symmetric(50, 0, 62, 0, 70, 15, 72, 35, 88, 25, 100, 55, 100, 78, 100, 100, 70, 100, 50, 100)
                .fitted(new Box(x, y, 53, 27));
    }

    private static Shape commaTail() {
        return between(
                trace(along -> polar(37.5 + 10 * Math.sin(Math.min(1, 2 * along) * Math.PI / 2), 165 * along)),
                trace(along -> polar(47.5 - 27 * Math.pow(along, 2.4), 165 - 125 * along)));
    }

    public Face face() {
        return new Face(this, Decks.nameOf(this), (surface, card) -> {
            Face.frame(surface, card, hue.paint());
            emblem.draw(surface, Face.middle(card), hue.paint(), Tint.WHITE);
        });
    }
}
