package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.asobiba.core.text.Text;
import org.asobiba.session.LiveSession;
import org.asobiba.session.Phase;
import org.asobiba.session.Seat;
import org.asobiba.session.Session;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** What the frame draws on every game's board: whose turn it is, and for a small child how to move. */
final class BoardOverlay<V> {
    private final Session<?, V, ?> session;
    private final Table<?, V> table;
    private final Describer<V, ?> describer;
    private final boolean marksTurns;
    private Optional<Demonstration> demonstration = Optional.empty();

    BoardOverlay(Session<?, V, ?> session, Table<?, V> table, Describer<V, ?> describer) {
        this.session = session;
        this.table = table;
        this.describer = describer;
        int seats = session.seats().size();
        marksTurns = seats > 1
                && !session.isRealTime()
                && describer.cards(session.view()).size() == seats;
    }

    /** The part of the canvas that the game itself draws in. */
    Box boardArea(Box area, double em) {
        return marksTurns ? TurnMarker.inside(area, em) : area;
    }

    /** Whether a clock is draining, so that every frame differs. */
    boolean isMoving() {
        return turnMarker(1).filter(marker -> marker.clock().isPresent()).isPresent();
    }

    void draw(Surface surface, Box area, Grid grid, double em) {
        turnMarker(em).ifPresent(marker -> marker.draw(surface, area));
        if (session instanceof LiveSession<?, ?, ?> live
                && live.isIntroduction()
                && live.phase() == Phase.PLAYING
                && table.isForSmallChild()) {
            describer.demonstration(session.view()).ifPresent(gesture -> {
                if (demonstration.isEmpty()) {
                    demonstration = Optional.of(new Demonstration(table.animate(Duration.ZERO, Demonstration.LENGTH)));
                }
                demonstration.orElseThrow().draw(surface, grid, gesture);
            });
        }
    }

    /** Writes a line in the strip that no turn needs once the game is over. */
    void drawAfterEnd(Surface surface, Box area, double em, Text line) {
        if (marksTurns) {
            surface.write(
                    line,
                    new Box(area.x(), area.y(), area.width(), TurnMarker.STRIP_EMS * em),
                    Lettering.of(1.1 * em, Tint.INDIGO).bold());
        }
    }

    private Optional<TurnMarker> turnMarker(double em) {
        List<ScoreCard> cards =
                marksTurns && !session.standing().isOver() ? describer.cards(session.view()) : List.of();
        for (int seat = 0; seat < Math.min(cards.size(), session.seats().size()); seat++) {
            ScoreCard card = cards.get(seat);
            if (card.isActive()) {
                Occupant who = table.occupant(seat);
                boolean human = session.seats().get(seat) instanceof Seat.Human;
                boolean you = human
                        && who.name().isEmpty()
                        && Seat.people(session.seats()).size() == 1;
                Text words = you ? GameFrame.MESSAGES.text("turn.you") : GameFrame.MESSAGES.text("turn", card.title());
                // A computer's meter shows its search, which is no clock.
                return Optional.of(new TurnMarker(who, words, human ? card.meter() : OptionalDouble.empty(), em));
            }
        }
        return Optional.empty();
    }
}
