package org.asobiba.concentration.view;

import java.time.Duration;
import java.util.OptionalInt;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;

/**
 * Where one card is in its animation. The rules close or take a card at once; this lags behind them, so that the face
 * lies flat for as long as the rules had it open.
 */
final class CardMotion {
    static final Duration FLIP = Duration.ofMillis(250);

    /** A match is shown for this long after its last card has turned. */
    private static final Duration MATCH_SHOWN = FLIP.plusMillis(500);

    private static final Duration FLIGHT = Duration.ofMillis(450);

    private final Table<?, ?> table;
    private OptionalInt lastFace = OptionalInt.empty();
    private double openedFrom;
    private Tween opening = Tween.DONE;
    private Tween closing = Tween.DONE;
    private Tween matchShown = Tween.DONE;
    private Tween flight = Tween.DONE;
    private Tween returning = Tween.DONE;

    CardMotion(Table<?, ?> table) {
        this.table = table;
    }

    /** Notes the face of a card that is seen open, to be drawn while it closes. */
    void shows(int face) {
        lastFace = OptionalInt.of(face);
    }

    void open(int face) {
        shows(face);
        // A card picked again before it has finished closing turns back from where it is.
        openedFrom = whileClosing();
        opening = table.animate(Duration.ZERO, FLIP);
        closing = Tween.DONE;
    }

    /** Closes it after making up the time that opening took. */
    void closeAfterReading() {
        closing = table.animate(FLIP, FLIP);
    }

    /** Closes it as soon as it lies flat, for a person who has moved on. */
    void closeNow() {
        closing = table.animate(Duration.ofMillis(Math.round(FLIP.toMillis() * (1 - opening.progress()))), FLIP);
    }

    void take(Duration stagger) {
        matchShown = table.linger(MATCH_SHOWN);
        flight = table.animate(MATCH_SHOWN.plus(stagger), FLIGHT);
    }

    void returnToBoard(Duration delay) {
        returning = table.animate(MATCH_SHOWN.plus(delay), FLIP);
    }

    /** From 0 for face down to 1 for face up, for a card that the rules have opened or taken. */
    double whileOpen() {
        return openedFrom + (1 - openedFrom) * opening.eased();
    }

    /** The same for a card that the rules have closed. */
    double whileClosing() {
        return Math.min(whileOpen(), 1 - closing.eased());
    }

    /** The face that a closed card still shows, until it has turned. */
    OptionalInt lingeringFace() {
        return closing.isDone() ? OptionalInt.empty() : lastFace;
    }

    /** Whether a taken card can still be seen. */
    boolean isLeaving() {
        return !matchShown.isDone() || !flight.isDone();
    }

    /** How far it has flown. With reduced motion it lies still, and then is gone. */
    double flown() {
        return flight.isDone() ? 0 : flight.eased();
    }

    /** How far it has come back to a finished board. */
    double returned() {
        return returning.eased();
    }
}
