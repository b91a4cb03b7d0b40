package org.asobiba.concentration.view;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * Where won cards go: under the board, a tray for each player with their face and colour.
 *
 * @param strip the room for all the trays
 */
record Piles(Box strip, PublicState view) {
    private static final double CARD_ASPECT = 0.76;

    /** How much of a board's height the trays take. */
    static double heightIn(Box area) {
        return Math.rint(Math.max(34, Math.min(area.height() * 0.115, area.width() * 0.095)));
    }

    void paintTray(Surface surface, int seat, Occupant owner) {
        Box tray = tray(seat);
        Shape outline = Shape.rounded(tray, tray.height() * 0.24);
        surface.fill(outline, Tint.PANEL.mixed(owner.colour(), 0.16));
        surface.stroke(outline, CardArt.onPaper(owner.colour()), Math.max(1.5, tray.height() * 0.03));
        CardArt.portrait(surface, new Box(tray.x(), tray.y(), tray.height(), tray.height()).scaled(0.84), owner);
    }

    /** The places on the board of the cards that a seat has won, the earliest first. */
    List<Integer> wonBy(int seat) {
        return IntStream.range(0, view.cards().size())
                .filter(place -> view.cards().get(place) instanceof Card.Taken taken && taken.seat() == seat)
                .boxed()
                .sorted(Comparator.comparing(place -> ((Card.Taken) view.cards().get(place)).turn()))
                .toList();
    }

    /**
     * Where a card lies in its owner's tray. The cards of a match lie almost on top of each other, and the matches
     * overlap more as the tray fills.
     *
     * @param index its place in {@link #wonBy}
     */
    Box slot(int seat, int index) {
        Box tray = tray(seat);
        int matchSize = view.settings().board().matchSize();
        double height = Math.rint(tray.height() * 0.72);
        double width = Math.rint(height * CARD_ASPECT);
        double offset = width * 0.12;
        double matchWidth = width + offset * (matchSize - 1);
        double room = Math.max(0, tray.width() - tray.height() * 1.16 - matchWidth);
        double pitch = Math.min(matchWidth + offset, room / Math.max(1, view.matchesOf(seat) - 1));
        int match = index / matchSize;
        double left = tray.x() + tray.height() + match * pitch + index % matchSize * offset;
        return new Box(Math.rint(left), Math.rint(tray.centre().y() - height / 2), width, height);
    }

    private Box tray(int seat) {
        int seats = view.settings().seating().size();
        double gap = strip.height() * 0.16;
        double width = (strip.width() - gap * (seats - 1)) / seats;
        return new Box(strip.x() + seat * (width + gap), strip.y(), width, strip.height());
    }
}
