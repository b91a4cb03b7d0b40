package org.asobiba.ui.art;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A face on a round ground, in a ring of its owner's colour. It is the key of its own sprite, so both parts must be
 * values, as enum constants and records are.
 *
 * @param face an {@link Avatar}, a {@link Mascot}, or a photo that fills its box
 */
public record Portrait(Drawing face, Paint colour) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box.fit(1), this::paint);
    }

    private void paint(Surface surface, Box box) {
        double ring = Math.max(1.5, box.size() * 0.05);
        Shape circle = Shape.oval(box.inset(ring / 2 + 0.25));
        surface.fill(circle, colour.mixed(Tint.WHITE, 0.68));
        // A mascot's ears reach the corners of its box.
        surface.clipped(circle, () -> face.draw(surface, face instanceof Mascot ? box.scaled(0.78) : box));
        surface.stroke(circle, colour, ring);
    }
}
