package org.asobiba.concentration.view;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The faces of the players on a tile or in help, where nobody real sits. Each has its own colour and mouth. */
enum SampleFace implements Drawing {
    FIRST(Tint.BLUE, Shape.from(32, 60).curveTo(40, 75, 60, 75, 68, 60)),
    SECOND(Tint.ORANGE, Shape.from(34, 60).curveTo(36, 80, 64, 80, 66, 60).closed()),
    THIRD(Tint.GREEN, Shape.circle(new Spot(50, 67), 7)),
    FOURTH(Tint.PURPLE, Shape.from(32, 62).curveTo(36, 72, 48, 72, 50, 62).curveTo(52, 72, 64, 72, 68, 62));

    private final Tint colour;
    private final Shape mouth;

    SampleFace(Tint colour, Shape mouth) {
        this.colour = colour;
        this.mouth = mouth;
    }

    static SampleFace of(int seat) {
        return values()[seat];
    }

    Paint colour() {
        return colour;
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box, (sprite, square) -> {
            sprite.fill(Shape.oval(square), colour);
            sprite.fill(Shape.oval(square.scaled(0.8)), colour.mixed(Tint.WHITE, 0.8));
            Shape eyes = Shape.circle(new Spot(37, 42), 5.5).plus(Shape.circle(new Spot(63, 42), 5.5));
            sprite.fill(eyes.fitted(square), Tint.BLACK);
            sprite.stroke(mouth.fitted(square), Tint.BLACK, Math.max(1, square.width() * 0.05));
        });
    }

    void pin(Surface surface, Box card) {
        draw(surface, CardArt.corner(card));
    }
}
