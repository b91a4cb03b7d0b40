package org.asobiba.concentration.view.deck;

import static org.asobiba.concentration.view.deck.Outlines.around;
import static org.asobiba.concentration.view.deck.Outlines.bar;
import static org.asobiba.concentration.view.deck.Outlines.curve;
import static org.asobiba.concentration.view.deck.Outlines.disc;
import static org.asobiba.concentration.view.deck.Outlines.moved;
import static org.asobiba.concentration.view.deck.Outlines.polygon;
import static org.asobiba.concentration.view.deck.Outlines.star;
import static org.asobiba.concentration.view.deck.Outlines.symmetric;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The deck of colours: each card is one colour, with a shape of its own for whoever cannot tell them apart. */
public enum Figure {
    CIRCLE(Hue.WHITE, disc(50, 50, 41)),
    CLOVER(Hue.GREEN, around(3, disc(50, 27, 20)).plus(disc(50, 50, 12)).plus(stem())),
    TRIANGLE(Hue.ORANGE, polygon(50, 8, 95, 86, 5, 86)),
    HEART(Hue.RED, symmetric(50, 28, 58, 4, 96, 8, 96, 38, 96, 60, 66, 76, 50, 93)),
    DROP(Hue.CYAN, symmetric(50, 2, 60, 24, 82, 42, 82, 64, 82, 83, 68, 96, 50, 96)),
    STAR(Hue.YELLOW, moved(star(5, 50, 22), 0, 4)),
    SQUARE(Hue.BLUE, bar(14, 14, 72, 72)),
    MOON(
            Hue.PURPLE,
            curve(58, 5, 26, 2, 6, 28, 8, 54, 12, 96, 72, 110, 94, 66, 56, 84, 26, 38, 58, 5)
                    .closed()),
    SPADE(
            Hue.BLACK,
            symmetric(50, 3, 64, 22, 92, 36, 92, 58, 92, 80, 60, 84, 50, 64).plus(stem())),
    FLOWER(Hue.PINK, around(6, Shape.oval(new Box(38, 2, 24, 40))).plus(disc(50, 50, 16))),
    HOUSE(Hue.BROWN, polygon(50, 6, 96, 50, 82, 50, 82, 90, 60, 90, 60, 62, 40, 62, 40, 90, 18, 90, 18, 50, 4, 50)),
    BOLT(Hue.LIME, polygon(44, 2, 78, 2, 58, 38, 84, 38, 30, 98, 44, 56, 18, 56)),
    DIAMOND(Hue.NAVY, polygon(50, 0, 84, 50, 50, 100, 16, 50)),
    CROSS(Hue.GREY, bar(36, 5, 28, 90).plus(bar(5, 36, 90, 28))),
    FISH(
            Hue.TEAL,
            curve(2, 50, 20, 18, 54, 18, 74, 44)
                    .lineTo(97, 24)
                    .lineTo(97, 76)
                    .lineTo(74, 56)
                    .curveTo(54, 82, 20, 82, 2, 50)
                    .closed()),
    CROWN(Hue.GOLD, polygon(4, 22, 30, 50, 50, 12, 70, 50, 96, 22, 86, 84, 14, 84)),
    HOURGLASS(Hue.MAROON, polygon(16, 6, 84, 6, 56, 50, 84, 94, 16, 94, 44, 50)),
    UMBRELLA(
            Hue.LAVENDER,
            symmetric(50, 8, 76, 8, 96, 28, 96, 52).plus(bar(45, 40, 10, 54)).plus(bar(28, 84, 27, 10))),
    ARROW(Hue.OLIVE, polygon(4, 36, 52, 36, 52, 10, 98, 50, 52, 90, 52, 64, 4, 64)),
    CLOUD(
            Hue.SKY,
            Shape.rounded(new Box(2, 44, 96, 34), 17).plus(disc(40, 42, 22)).plus(disc(68, 48, 16))),
    SUN(Hue.PEACH, star(10, 50, 28)),
    NOTE(
            Hue.MINT,
            disc(24, 78, 16)
                    .plus(disc(72, 78, 16))
                    .plus(polygon(30, 8, 88, 8, 88, 78, 78, 78, 78, 28, 40, 28, 40, 78, 30, 78))),
    RIBBON(Hue.MAGENTA, polygon(2, 20, 50, 44, 98, 20, 98, 80, 50, 56, 2, 80).plus(disc(50, 50, 12))),
    TREE(Hue.FOREST, polygon(50, 0, 76, 38, 62, 38, 88, 78, 57, 78, 57, 98, 43, 98, 43, 78, 12, 78, 38, 38, 24, 38)),
    FLAG(Hue.CORAL, polygon(14, 4, 24, 4, 94, 32, 24, 60, 24, 96, 14, 96)),
    KEY(
            Hue.SLATE,
            disc(50, 24, 22)
                    .plus(polygon(44, 30, 56, 30, 56, 62, 76, 62, 76, 73, 56, 73, 56, 84, 76, 84, 76, 96, 44, 96)));

    private final Hue hue;
    private final Shape shape;

    Figure(Hue hue, Shape shape) {
        this.hue = hue;
        this.shape = shape;
    }

    private static Shape stem() {
        return symmetric(54, 55, 54, 76, 57, 88, 66, 96);
    }

    public Face face() {
        return new Face(this, Decks.nameOf(this, Decks.nameOf(hue)), this::draw);
    }

    private void draw(Surface surface, Box card) {
        Box panel = Face.panel(card);
        Paint colour = hue.paint();
        surface.blend(
                Face.panelOutline(card),
                new Spot(panel.x(), panel.y()),
                colour.mixed(Tint.WHITE, 0.1),
                new Spot(panel.right(), panel.bottom()),
                colour.mixed(Tint.BLACK, 0.08));
        Face.frame(surface, card, colour.mixed(Tint.BLACK, 0.2));
        Face.frame(surface, panel, Tint.WHITE.faded(0.45));
        Box square = Face.middle(card).scaled(0.86);
        // The fill covers the inner half of the line, and every line between parts that overlap.
        surface.stroke(shape.fitted(square), hue.shade(), square.width() * (hue == Hue.WHITE ? 0.14 : 0.07));
        surface.fill(shape.fitted(square), Tint.WHITE);
    }
}
