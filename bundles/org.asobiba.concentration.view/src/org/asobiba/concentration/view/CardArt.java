package org.asobiba.concentration.view;

import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws one card. Each picture is a sprite, so a frame is only copies. */
final class CardArt {
    /** How far a card's shadow reaches. */
    private static final double SHADOW = 4;

    private static final int WAVES_ACROSS = 3;
    private static final Paint FOAM = Tint.CARD_BACK.mixed(Tint.WHITE, 0.42);

    private enum Blank {
        BACK,
        GAP
    }

    private CardArt() {}

    static Shape outline(Box card, double margin) {
        return Shape.rounded(card.inset(-margin), radius(card) + margin);
    }

    private static double radius(Box card) {
        return card.width() * 0.11;
    }

    static void gap(Surface surface, Box card) {
        surface.sprite(Blank.GAP, card, (sprite, box) -> sprite.fill(outline(box, 0), Tint.SUNKEN));
    }

    static void back(Surface surface, Box card) {
        withShadow(surface, Blank.BACK, card, Tint.CARD_BACK, CardArt::waves);
    }

    static void front(Surface surface, Box card, Face face) {
        withShadow(surface, face.key(), card, Tint.WHITE, face.picture());
    }

    /** A card on its way from face down, at 0, to face up, at 1. It rises from the table as it turns. */
    static void turning(Surface surface, Box card, Face face, double openness) {
        if (openness >= 1) {
            front(surface, card, face);
        } else if (openness <= 0) {
            back(surface, card);
        } else {
            double rise = 1 + 0.1 * Math.sin(Math.PI * openness);
            double width = Math.abs(Math.cos(Math.PI * openness));
            surface.transformed(
                    card.centre(), width * rise, rise, 0, () -> turning(surface, card, face, Math.rint(openness)));
        }
    }

    static void ring(Surface surface, Box card, Paint paint) {
        double width = Math.max(2.5, card.width() * 0.04);
        surface.stroke(outline(card, width / 2), paint, width);
    }

    private static void withShadow(Surface surface, Object key, Box card, Paint ground, Drawing picture) {
        surface.sprite(key, card.inset(-SHADOW), (sprite, padded) -> {
            Box box = padded.inset(SHADOW);
            sprite.card(box, radius(box), ground);
            picture.draw(sprite, box);
        });
    }

    /** Seigaiha, the pattern of the open sea: rows of rings, each row lying over the one behind. */
    private static void waves(Surface surface, Box card) {
        Box sea = Face.panel(card).inset(card.width() * 0.02);
        Shape edge = Shape.rounded(sea, card.width() * 0.05);
        double radius = sea.width() / WAVES_ACROSS / 2;
        double line = Math.max(0.6, radius * 0.075);
        surface.clipped(edge, () -> {
            for (int row = 0; (row - 2) * radius / 2 < sea.height(); row++) {
                for (int column = 0; column <= WAVES_ACROSS; column++) {
                    Spot centre = new Spot(sea.x() + (2 * column + row % 2) * radius, sea.y() + row * radius / 2);
                    surface.fill(Shape.circle(centre, radius), Tint.CARD_BACK);
                    surface.stroke(Shape.circle(centre, radius), FOAM, line * 1.2);
                    surface.stroke(
                            Shape.circle(centre, radius * 0.7).plus(Shape.circle(centre, radius * 0.4)),
                            FOAM.faded(0.7),
                            line);
                }
            }
        });
        surface.stroke(edge, Tint.CARD_BACK, Math.max(2, line * 4));
        surface.stroke(edge, FOAM.mixed(Tint.WHITE, 0.25), Math.max(1, line * 1.4));
    }
}
