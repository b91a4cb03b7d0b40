package org.asobiba.concentration.view;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A game's picture on Home: a hand of cards over the sea.
 *
 * @param hand its first row is the hand
 * @param players how many faces stand under it
 */
record TileArt(CardIllustration hand, int players) implements Drawing {
    private static final double DEGREES_APART = 10;
    private static final double OVERSIZE = 1.3;

    @Override
    public void draw(Surface surface, Box box) {
        sea(surface, box, hand.backdrop());

        double height = box.fit(1.75).height();
        Box card = Box.around(box.centre(), height * 0.44, height * 0.6).moved(0, -height * 0.05);
        Spot wrist = new Spot(card.centre().x(), card.centre().y() + height * 2.1);
        String cards = hand.rows()[0];
        IntStream.range(0, cards.length())
                .boxed()
                .sorted(Comparator.comparing(index -> cards.charAt(index) != '#'))
                .forEach(index -> surface.transformed(
                        wrist,
                        1,
                        1,
                        DEGREES_APART * (index - (cards.length() - 1) / 2.0),
                        () -> sharpCard(surface, card, cards.charAt(index))));

        Grid faces = Grid.fit(box.part(0, 0.81, 1, 0.16), Math.max(1, players), 1, 1, 0.3);
        for (int seat = 0; seat < players; seat++) {
            SampleFace.of(seat).draw(surface, faces.box(seat));
        }
    }

    /** Drawn larger and shrunk, because a sprite blurs when it is turned. Any larger would be slow to shrink. */
    private void sharpCard(Surface surface, Box box, char drawn) {
        double shrink = 1 / OVERSIZE;
        surface.transformed(box.centre(), shrink, shrink, 0, () -> hand.card(surface, box.scaled(OVERSIZE), drawn));
    }

    private static void sea(Surface surface, Box box, Tint tint) {
        Paint ground = CardIllustration.groundOf(tint);
        surface.fill(box, ground);
        new Waves(7, ground.mixed(tint, 0.13), Tint.PANEL.mixed(ground, 0.3)).draw(surface, box.part(0, 0.6, 1, 0.4));
    }
}
