package org.asobiba.concentration.view;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Turn;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.view.deck.Caption;
import org.asobiba.core.Player;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws the cards, and moves them as events come. */
final class CardPainter implements Painter<PublicState, CardEvent> {
    private static final double GAP_SHARE = 0.13;
    private static final double NARROWEST = 0.72;
    private static final double WIDEST = 0.88;
    private static final double WIDEST_FOR_WORDS = 1.5;
    private static final double MAX_ROW_SHARE = 0.44;
    private static final double TRAY_MARGIN = 0.3;
    private static final double MIN_TRAY_ASPECT = 3.4;
    private static final Duration STAGGER = Duration.ofMillis(60);

    private final Table<Pick, PublicState> table;
    private final Faces faces;
    private final List<CardMotion> motions;
    private final boolean alwaysFaceUp;

    CardPainter(Table<Pick, PublicState> table, Faces faces) {
        this.table = table;
        this.faces = faces;
        alwaysFaceUp = table.view().settings().reveal().throughout();
        motions =
                table.view().cards().stream().map(card -> new CardMotion(table)).toList();
    }

    @Override
    public Grid layout(PublicState view, Box area) {
        BoardSpec board = view.settings().board();
        Box room = roomIn(area);
        double below = Piles.heightIn(area) * (1 + TRAY_MARGIN) * (faces.hasNotes() ? 2.2 : 1);
        // A few cards are kept smaller than the room allows, so that they still look like cards on a table.
        double height = (room.height() - below) * Math.min(1, board.rows() * MAX_ROW_SHARE);
        double snug = room.width() / board.columns() / (height / board.rows()) * 0.97;
        Box cards = Box.around(room.centre(), room.width(), height).moved(0, -below / 2);
        return Grid.fit(
                cards,
                board.columns(),
                board.rows(),
                Math.max(NARROWEST, Math.min(faces.isWordy() ? WIDEST_FOR_WORDS : WIDEST, snug)),
                GAP_SHARE);
    }

    /** Leaves room for the ring and the player's face on a card at the edge. */
    private static Box roomIn(Box area) {
        return area.inset(Math.max(6, area.size() * 0.02));
    }

    /** The trays lie just under the cards, and are as wide as those are if that leaves each enough room. */
    private static Piles pilesOf(Scene<PublicState> scene) {
        Box cards = scene.grid().bounds();
        double height = Piles.heightIn(scene.area());
        double needed =
                height * MIN_TRAY_ASPECT * scene.view().settings().seating().size();
        double width = Math.min(roomIn(scene.area()).width(), Math.max(cards.width(), needed));
        return new Piles(
                new Box(cards.centre().x() - width / 2, cards.bottom() + height * TRAY_MARGIN, width, height),
                scene.view());
    }

    @Override
    public void animate(CardEvent event) {
        if (event instanceof CardEvent.Opened opened) {
            faces.sound(opened.face(), opened.card())
                    .ifPresent(sound -> table.background()
                            .start(task -> DeckStore.shared().media(sound), table::playWav, table::notice));
        }
        move(event);
    }

    private void move(CardEvent event) {
        PublicState view = table.view();
        if (event instanceof CardEvent.PreviewEnded) {
            motions.forEach(CardMotion::closeNow);
        } else if (event instanceof CardEvent.Opened opened && !alwaysFaceUp) {
            motions.get(opened.card()).open(opened.face());
        } else if (event instanceof CardEvent.Closed closed && !alwaysFaceUp) {
            boolean byPerson = view.turn().phase() == Turn.Phase.PICKING
                    && isPerson(view.turn().seat());
            closed.cards().stream()
                    .map(motions::get)
                    .forEach(byPerson ? CardMotion::closeNow : CardMotion::closeAfterReading);
        } else if (event instanceof CardEvent.Matched matched && view.isCleared()) {
            returnAll(matched.cards(), view.settings().board().columns());
        } else if (event instanceof CardEvent.Matched matched) {
            for (int index = 0; index < matched.cards().size(); index++) {
                motions.get(matched.cards().get(index)).take(STAGGER.multipliedBy(index));
            }
        } else if (event instanceof CardEvent.Deserted && !table.isReplay()) {
            table.pause();
        }
    }

    /** The last match stays, and every other card comes back round it in a wave. */
    private void returnAll(List<Integer> last, int columns) {
        int centre = last.get(last.size() - 1);
        for (int card = 0; card < motions.size(); card++) {
            if (!last.contains(card)) {
                int steps = Math.abs(card / columns - centre / columns) + Math.abs(card % columns - centre % columns);
                motions.get(card).returnToBoard(STAGGER.multipliedBy(steps));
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
                paintGap(surface, grid.box(place), taken, place, view);
            } else if (card instanceof Card.FaceUp up) {
                paintOpen(surface, grid.box(place), up, place, view.turn());
            } else {
                paintUnpicked(surface, scene, place);
            }
        }
        Piles piles = pilesOf(scene);
        paintNote(surface, scene, piles.strip());
        for (int seat = 0; seat < table.players().size(); seat++) {
            piles.paintTray(surface, seat, table.occupant(seat));
        }
        for (int seat = 0; seat < table.players().size(); seat++) {
            List<Integer> won = piles.wonBy(seat);
            for (int index = 0; index < won.size(); index++) {
                paintWon(surface, scene, won.get(index), piles.slot(seat, index));
            }
        }
    }

    /** The note of the latest match stays under the trays until the next one. */
    private void paintNote(Surface surface, Scene<PublicState> scene, Box trays) {
        Box room = roomIn(scene.area());
        Box box = new Box(room.x(), trays.bottom() + trays.height() * 0.16, room.width(), trays.height() * 1.4);
        scene.view().cards().stream()
                .filter(Card.Taken.class::isInstance)
                .map(Card.Taken.class::cast)
                .max(Comparator.comparing(Card.Taken::turn))
                .map(latest -> faces.note(latest.face()))
                .filter(note -> !note.isEmpty())
                .map(Caption::new)
                .ifPresent(note -> surface.sprite(note, box, (sprite, whole) -> {
                    sprite.fill(Shape.rounded(whole, whole.height() * 0.16), Tint.SUNKEN);
                    note.draw(sprite, whole.inset(whole.height() * 0.1));
                }));
    }

    private void paintTurning(Surface surface, Box box, int face, int place, double openness) {
        CardArt.turning(surface, box, faces.get(face, place), faces.sides().hasSecondBack(place), openness);
    }

    private void paintUnpicked(Surface surface, Scene<PublicState> scene, int place) {
        PublicState view = scene.view();
        Box box = scene.grid().box(place);
        CardMotion motion = motions.get(place);
        OptionalInt face = motion.lingeringFace();
        if (face.isPresent()) {
            paintTurning(surface, box, face.getAsInt(), place, motion.whileClosing());
            return;
        }
        int seat = view.turn().seat();
        if (scene.hover().equals(OptionalInt.of(place)) && isPerson(seat) && view.canPick(seat)) {
            surface.fill(CardArt.outline(box, box.width() * 0.05), Tint.GOLD.faded(0.6));
        }
        if (view.revealed().isEmpty()) {
            CardArt.back(surface, box, faces.sides().hasSecondBack(place));
        } else {
            motion.shows(view.revealed().get(place));
            CardArt.front(surface, box, faces.get(view.revealed().get(place), place));
        }
        if (faces.sides().twoBacks()
                && isPerson(seat)
                && !faces.sides().worthPicking(view).contains(place)) {
            surface.fill(CardArt.outline(box, 0), Tint.PAPER.faded(0.55));
        }
    }

    private void paintOpen(Surface surface, Box box, Card.FaceUp card, int place, Turn turn) {
        CardMotion motion = motions.get(place);
        motion.shows(card.face());
        boolean picked = turn.phase() != Turn.Phase.AFTER_MISMATCH;
        boolean marked = picked && (alwaysFaceUp || table.players().size() > 1);
        Occupant player = table.occupant(turn.seat());
        // The ring is there from the first frame, so that the eye reaches a computer's card before its face shows.
        if (marked && (alwaysFaceUp || !isPerson(turn.seat()))) {
            CardArt.ring(surface, box, CardArt.onPaper(player.colour()));
        }
        paintTurning(surface, box, card.face(), place, motion.whileOpen());
        if (marked) {
            CardArt.portrait(surface, CardArt.corner(box), player);
        } else if (alwaysFaceUp) {
            // Of a miss that stays open, these are the cards that cannot be picked next.
            surface.fill(CardArt.outline(box, 0), Tint.PAPER.faded(0.6));
        }
    }

    /** A gap; or, once the game is over, the card again with the face of whoever took it. */
    private void paintGap(Surface surface, Box box, Card.Taken card, int place, PublicState view) {
        CardMotion motion = motions.get(place);
        double returned = view.isCleared() ? motion.returned() : 0;
        if (returned < 1) {
            CardArt.gap(surface, box);
        }
        if (returned >= 1) {
            paintOwned(surface, box, card, place);
        } else if (returned > 0) {
            surface.transformed(box.centre(), returned, 1, 0, () -> paintOwned(surface, box, card, place));
        }
    }

    /** A won card in its owner's tray, or on its way there. */
    private void paintWon(Surface surface, Scene<PublicState> scene, int place, Box slot) {
        Card.Taken card = (Card.Taken) scene.view().cards().get(place);
        CardMotion motion = motions.get(place);
        Box box = scene.grid().box(place);
        double flown = motion.flown();
        if (!motion.isLeaving()) {
            CardArt.front(surface, slot, faces.get(card.face(), place));
        } else if (flown == 0) {
            CardArt.ring(surface, box, Tint.GOLD);
            paintOwned(surface, box, card, place);
        } else {
            double arc = Math.sin(Math.PI * flown);
            Spot at = box.centre().toward(slot.centre(), flown);
            Box flying = Box.around(at, box.width(), box.height()).moved(0, -0.3 * box.height() * arc);
            double size = 1 + (slot.height() / box.height() - 1) * flown;
            surface.transformed(
                    flying.centre(),
                    size,
                    size,
                    15 * arc,
                    () -> CardArt.front(surface, flying, faces.get(card.face(), place)));
        }
    }

    private void paintOwned(Surface surface, Box box, Card.Taken card, int place) {
        CardMotion motion = motions.get(place);
        paintTurning(surface, box, card.face(), place, motion.whileOpen());
        if (table.players().size() > 1) {
            CardArt.portrait(surface, CardArt.corner(box), table.occupant(card.seat()));
        }
    }

    private boolean isPerson(int seat) {
        return table.players().get(seat) instanceof Player.Person;
    }
}
