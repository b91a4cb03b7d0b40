package org.asobiba.concentration.view;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Turn;
import org.asobiba.core.Player;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws the cards, and moves them as events come. */
final class CardPainter implements Painter<PublicState, CardEvent> {
    private static final double GAP_SHARE = 0.13;
    private static final double NARROWEST = 0.72;
    private static final double WIDEST = 0.88;
    private static final Duration STAGGER = Duration.ofMillis(60);

    private final Table<Pick, PublicState> table;
    private final Faces faces;
    private final List<CardMotion> motions;

    CardPainter(Table<Pick, PublicState> table, Faces faces) {
        this.table = table;
        this.faces = faces;
        motions =
                table.view().cards().stream().map(card -> new CardMotion(table)).toList();
    }

    @Override
    public Grid layout(PublicState view, Box area) {
        BoardSpec board = view.settings().board();
        // Room for the ring and the token of a card at the edge.
        Box room = area.inset(Math.max(6, area.size() * 0.02));
        double snug = room.width() / board.columns() / (room.height() / board.rows()) * 0.97;
        return Grid.fit(room, board.columns(), board.rows(), Math.max(NARROWEST, Math.min(WIDEST, snug)), GAP_SHARE);
    }

    @Override
    public void animate(CardEvent event) {
        PublicState view = table.view();
        if (event instanceof CardEvent.Opened opened) {
            motions.get(opened.card()).open(opened.face());
        } else if (event instanceof CardEvent.Closed closed) {
            boolean byPerson = view.turn().phase() == Turn.Phase.PICKING
                    && isPerson(view.turn().seat());
            closed.cards().stream()
                    .map(motions::get)
                    .forEach(byPerson ? CardMotion::closeNow : CardMotion::closeAfterReading);
        } else if (event instanceof CardEvent.Matched matched && view.isCleared()) {
            bringHome(matched.cards(), view.settings().board().columns());
        } else if (event instanceof CardEvent.Matched matched) {
            for (int index = 0; index < matched.cards().size(); index++) {
                motions.get(matched.cards().get(index)).take(STAGGER.multipliedBy(index));
            }
        } else if (event instanceof CardEvent.Deserted && !table.isReplay()) {
            table.pause();
        }
    }

    /** The last match stays, and every other card comes back round it in a wave. */
    private void bringHome(List<Integer> last, int columns) {
        int centre = last.get(last.size() - 1);
        for (int card = 0; card < motions.size(); card++) {
            if (!last.contains(card)) {
                int steps = Math.abs(card / columns - centre / columns) + Math.abs(card % columns - centre % columns);
                motions.get(card).comeHome(STAGGER.multipliedBy(steps));
            }
        }
    }

    @Override
    public void paint(Surface surface, Scene<PublicState> scene) {
        PublicState view = scene.view();
        Grid grid = scene.grid();
        for (int place = 0; place < grid.cells(); place++) {
            Card card = view.cards().get(place);
            if (card instanceof Card.Taken taken) {
                paintGap(surface, grid.box(place), taken, motions.get(place), view);
            } else if (card instanceof Card.FaceUp up) {
                paintOpen(surface, grid.box(place), up, motions.get(place), view.turn());
            } else {
                paintClosed(surface, scene, place);
            }
        }
        for (int place = 0; place < grid.cells(); place++) {
            if (view.cards().get(place) instanceof Card.Taken taken
                    && motions.get(place).isLeaving()) {
                paintLeaving(surface, grid.box(place), taken, motions.get(place));
            }
        }
    }

    private void paintClosed(Surface surface, Scene<PublicState> scene, int place) {
        Box box = scene.grid().box(place);
        CardMotion motion = motions.get(place);
        OptionalInt face = motion.lingeringFace();
        if (face.isPresent()) {
            CardArt.turning(surface, box, faces.get(face.getAsInt()), motion.whileClosing());
            return;
        }
        int seat = scene.view().turn().seat();
        if (scene.hover().equals(OptionalInt.of(place))
                && isPerson(seat)
                && scene.view().canPick(seat)) {
            surface.fill(CardArt.outline(box, box.width() * 0.05), Tint.GOLD.faded(0.6));
        }
        CardArt.back(surface, box);
    }

    private void paintOpen(Surface surface, Box box, Card.FaceUp card, CardMotion motion, Turn turn) {
        motion.shows(card.face());
        // The ring is there from the first frame, so that the eye reaches a computer's card before its face shows.
        boolean marked =
                turn.phase() != Turn.Phase.AFTER_MISMATCH && table.players().size() > 1;
        if (marked && !isPerson(turn.seat())) {
            CardArt.ring(surface, box, SeatMarker.of(turn.seat()).onPaper());
        }
        CardArt.turning(surface, box, faces.get(card.face()), motion.whileOpen());
        if (marked) {
            SeatMarker.of(turn.seat()).pin(surface, box);
        }
    }

    /** A gap; or, once the game is over, the card again with the token of whoever took it. */
    private void paintGap(Surface surface, Box box, Card.Taken card, CardMotion motion, PublicState view) {
        double returned = view.isCleared() ? motion.returned() : 0;
        if (returned < 1) {
            CardArt.gap(surface, box);
        }
        if (returned >= 1) {
            paintOwned(surface, box, card, motion);
        } else if (returned > 0) {
            surface.transformed(box.centre(), returned, 1, 0, () -> paintOwned(surface, box, card, motion));
        }
    }

    private void paintLeaving(Surface surface, Box box, Card.Taken card, CardMotion motion) {
        double flown = motion.flown();
        if (flown == 0) {
            CardArt.ring(surface, box, Tint.GOLD);
            paintOwned(surface, box, card, motion);
            return;
        }
        Spot at = box.centre().toward(table.cardAnchor(card.seat()), flown);
        Box flying =
                Box.around(at, box.width(), box.height()).moved(0, -0.3 * box.height() * Math.sin(Math.PI * flown));
        double size = 1 - 0.65 * flown;
        surface.faded(
                (1 - flown) * 6,
                () -> surface.transformed(
                        flying.centre(), size, size, 25 * flown, () -> paintOwned(surface, flying, card, motion)));
    }

    private void paintOwned(Surface surface, Box box, Card.Taken card, CardMotion motion) {
        CardArt.turning(surface, box, faces.get(card.face()), motion.whileOpen());
        if (table.players().size() > 1) {
            SeatMarker.of(card.seat()).pin(surface, box);
        }
    }

    private boolean isPerson(int seat) {
        return table.players().get(seat) instanceof Player.Person;
    }
}
