package org.asobiba.concentration.view;

import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The mark of a seat, on its score card and on the cards that it takes. Each has a colour and a shape. */
enum SeatMarker implements Drawing {
    FIRST(Tint.RED, 0),
    SECOND(Tint.BLUE, 4),
    THIRD(Tint.GREEN, 3),
    FOURTH(Tint.PURPLE, 5);

    private final Tint colour;
    private final int corners;

    SeatMarker(Tint colour, int corners) {
        this.colour = colour;
        this.corners = corners;
    }

    static SeatMarker of(int seat) {
        return values()[seat];
    }

    /** Its colour, lightened if it would not stand out on the theme's paper. */
    Paint onPaper() {
        return palette -> {
            boolean standsOut = colour.resolve(palette).contrastWith(Tint.PAPER.resolve(palette)) >= 4.5;
            return colour.mixed(Tint.INK, standsOut ? 0 : 0.45).resolve(palette);
        };
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box, (sprite, square) -> {
            sprite.fill(Shape.oval(square), Tint.WHITE);
            sprite.fill(Shape.oval(square.scaled(0.88)), colour);
            sprite.fill(mark().fitted(square), Tint.WHITE);
        });
    }

    /** Pins it on a card's top right corner. */
    void pin(Surface surface, Box card) {
        double size = Math.max(11, card.width() * 0.27);
        draw(surface, Box.around(new Spot(card.right() - size * 0.36, card.y() + size * 0.36), size, size));
    }

    private Shape mark() {
        Spot middle = new Spot(50, 50);
        if (corners == 0) {
            return Shape.circle(middle, 19);
        }
        // Five corners are joined as a star, which cannot be taken for the circle.
        double step = 2 * Math.PI / corners * (corners == 5 ? 2 : 1);
        return Shape.through(IntStream.range(0, corners)
                        .mapToObj(corner ->
                                new Spot(50 + 29 * Math.sin(corner * step), 50 - 29 * Math.cos(corner * step)))
                        .toList())
                .closed();
    }
}
