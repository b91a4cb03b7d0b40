package org.asobiba.concentration.view;

import java.util.List;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws one card. Each picture is a sprite, so a frame is only copies. */
public final class CardArt {
    /** How far a card's shadow reaches. */
    private static final double SHADOW = 4;

    private static final Waves WAVES = new Waves(3, Tint.CARD_BACK, Tint.CARD_BACK.mixed(Tint.WHITE, 0.42));

    private static final Paint SECOND_BACK = Tint.GREEN.mixed(Tint.BLACK, 0.15);

    private enum Blank {
        BACK,
        SECOND_BACK,
        GAP
    }

    private CardArt() {}

    static Shape outline(Box card, double margin) {
        return Shape.rounded(card.inset(-margin), radius(card) + margin);
    }

    private static double radius(Box card) {
        return card.size() * 0.11;
    }

    static void gap(Surface surface, Box card) {
        surface.sprite(Blank.GAP, card, (sprite, box) -> {
            sprite.fill(outline(box, 0), Tint.SUNKEN);
            sprite.stroke(outline(box, -0.5), Tint.LINE.faded(0.4), 1);
        });
    }

    public static void back(Surface surface, Box card) {
        withShadow(surface, Blank.BACK, card, Tint.CARD_BACK, CardArt::waves);
    }

    /** The usual back, or that of a pair's second face, which differs in pattern as well as in colour. */
    public static void back(Surface surface, Box card, boolean second) {
        if (second) {
            withShadow(surface, Blank.SECOND_BACK, card, SECOND_BACK, CardArt::checks);
        } else {
            back(surface, card);
        }
    }

    /** A face in a frame of its side's colour. */
    static Face framed(Face face, boolean second) {
        return new Face(List.of(face.key(), second), face.name(), (surface, card) -> {
            double width = Math.max(1, card.size() * 0.03);
            face.picture().draw(surface, card);
            surface.stroke(outline(card, -width / 2), second ? SECOND_BACK : Tint.CARD_BACK, width);
        });
    }

    public static void front(Surface surface, Box card, Face face) {
        withShadow(surface, face.key(), card, Tint.WHITE, face.picture());
    }

    /** A card on its way from face down, at 0, to face up, at 1. It rises from the table as it turns. */
    static void turning(Surface surface, Box card, Face face, boolean secondBack, double openness) {
        if (openness >= 1) {
            front(surface, card, face);
        } else if (openness <= 0) {
            back(surface, card, secondBack);
        } else {
            double rise = 1 + 0.1 * Math.sin(Math.PI * openness);
            double width = Math.abs(Math.cos(Math.PI * openness));
            surface.transformed(
                    card.centre(),
                    width * rise,
                    rise,
                    0,
                    () -> turning(surface, card, face, secondBack, Math.rint(openness)));
        }
    }

    static void ring(Surface surface, Box card, Paint paint) {
        double width = Math.max(2.5, card.width() * 0.04);
        surface.stroke(outline(card, width / 2), paint, width);
    }

    /** The square on a card's top right corner in which its player's face goes. */
    static Box corner(Box card) {
        double size = Math.max(16, card.size() * 0.32);
        return Box.around(new Spot(card.right() - size * 0.38, card.y() + size * 0.38), size, size);
    }

    /** A player's face in a ring of their colour. */
    static void portrait(Surface surface, Box square, Occupant player) {
        surface.fill(Shape.oval(square), Tint.WHITE);
        surface.fill(Shape.oval(square.scaled(0.93)), player.colour());
        player.face().draw(surface, square.scaled(0.8));
    }

    /** A player's colour, lightened or darkened if it would not stand out on the theme's paper. */
    static Paint onPaper(Paint colour) {
        return palette -> {
            boolean standsOut = colour.resolve(palette).contrastWith(Tint.PAPER.resolve(palette)) >= 3;
            return colour.mixed(Tint.INK, standsOut ? 0 : 0.3).resolve(palette);
        };
    }

    private static void withShadow(Surface surface, Object key, Box card, Paint ground, Drawing picture) {
        surface.sprite(key, card.inset(-SHADOW), (sprite, padded) -> {
            Box box = padded.inset(SHADOW);
            sprite.card(box, radius(box), ground);
            picture.draw(sprite, box);
        });
    }

    /** Ichimatsu, the chequered pattern. */
    private static void checks(Surface surface, Box card) {
        Box field = Face.panel(card).inset(card.width() * 0.02);
        Box squares = field.inset(card.width() * 0.04);
        int across = 4;
        int down = (int) Math.max(2, Math.round(across * squares.height() / squares.width()));
        for (int row = 0; row < down; row++) {
            for (int column = row % 2; column < across; column += 2) {
                surface.fill(
                        squares.part((double) column / across, (double) row / down, 1.0 / across, 1.0 / down),
                        SECOND_BACK.mixed(Tint.WHITE, 0.55));
            }
        }
        surface.stroke(
                Shape.rounded(field, card.width() * 0.05),
                SECOND_BACK.mixed(Tint.WHITE, 0.6),
                Math.max(1, card.width() * 0.015));
    }

    private static void waves(Surface surface, Box card) {
        Box sea = Face.panel(card).inset(card.width() * 0.02);
        Shape edge = Shape.rounded(sea, card.width() * 0.05);
        // The waves are clipped to a rectangle. The wide stroke below covers its corners, so that they look round.
        WAVES.fill(surface, sea.inset(card.width() * 0.005));
        surface.stroke(edge, Tint.CARD_BACK, Math.max(2, card.width() * 0.04));
        surface.stroke(edge, WAVES.foam().mixed(Tint.WHITE, 0.25), Math.max(1, card.width() * 0.015));
    }
}
