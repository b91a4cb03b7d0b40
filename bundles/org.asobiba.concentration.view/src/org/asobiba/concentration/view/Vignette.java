package org.asobiba.concentration.view;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Deck;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A small still life of cards, for a tile or a page of help.
 *
 * @param backdrop tints the ground
 * @param rows of cards: # is a back, . is a gap, and a letter is a face of the deck, with a the first
 */
record Vignette(Tint backdrop, Deck deck, String... rows) implements Drawing {
    static void ground(Surface surface, Box box, Tint tint) {
        surface.fill(Shape.rounded(box, box.height() * 0.06), Tint.PANEL.mixed(tint, 0.17));
    }

    @Override
    public void draw(Surface surface, Box box) {
        ground(surface, box, backdrop);
        cards(surface, box.scaled(0.84));
    }

    /** Lays the cards out in an area, and says where they went. */
    Grid cards(Surface surface, Box area) {
        Grid grid = Grid.fit(area, rows[0].length(), rows.length, 0.76, 0.14);
        String cards = String.join("", rows);
        for (int place = 0; place < cards.length(); place++) {
            card(surface, grid.box(place), cards.charAt(place));
        }
        return grid;
    }

    /** Spreads the first row like a hand of cards, the open ones in front. */
    void fan(Surface surface, Box box) {
        String hand = rows[0];
        Box card = Box.around(box.centre(), box.height() * 0.44, box.height() * 0.58)
                .moved(0, -box.height() * 0.05);
        Spot wrist = new Spot(card.centre().x(), card.centre().y() + box.height() * 2.4);
        IntStream.range(0, hand.length())
                .boxed()
                .sorted(Comparator.comparing(index -> hand.charAt(index) != '#'))
                .forEach(index -> surface.transformed(
                        wrist,
                        1,
                        1,
                        9.5 * (index - (hand.length() - 1) / 2.0),
                        () -> sharpCard(surface, card, hand.charAt(index))));
    }

    /** Drawn at twice its size and shrunk, because a sprite blurs when it is turned. */
    private void sharpCard(Surface surface, Box box, char drawn) {
        surface.transformed(box.centre(), 0.5, 0.5, 0, () -> card(surface, box.scaled(2), drawn));
    }

    private void card(Surface surface, Box box, char drawn) {
        switch (drawn) {
            case '#' -> CardArt.back(surface, box);
            case '.' -> CardArt.gap(surface, box);
            default -> CardArt.front(surface, box, Decks.facesOf(deck).get(drawn - 'a'));
        }
    }
}
