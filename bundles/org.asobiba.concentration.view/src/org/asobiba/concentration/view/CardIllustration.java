package org.asobiba.concentration.view;

import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A few cards on a tinted ground, for a tile, a choice or a page of help.
 *
 * @param backdrop tints the ground
 * @param rows of cards: # is a back, . is a gap, and a letter is a face of the deck, with a the first
 */
record CardIllustration(Tint backdrop, Deck deck, String... rows) implements Drawing {
    static Paint groundOf(Tint tint) {
        return Tint.PANEL.mixed(tint, 0.17);
    }

    static void ground(Surface surface, Box box, Tint tint) {
        surface.fill(Shape.rounded(box, box.height() * 0.05), groundOf(tint));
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

    void card(Surface surface, Box box, char drawn) {
        switch (drawn) {
            case '#' -> CardArt.back(surface, box);
            case '.' -> CardArt.gap(surface, box);
            default -> CardArt.front(surface, box, Decks.facesOf(deck).get(drawn - 'a'));
        }
    }
}
