package org.asobiba.concentration.model;

import java.util.List;

/**
 * The turn under way.
 *
 * @param seat whose it is
 * @param open the cards that are face up, in the order picked
 */
public record Turn(int seat, List<Integer> open, Phase phase) {
    public Turn {
        open = List.copyOf(open);
    }

    /** Where a turn stands. */
    public enum Phase {
        /** Every card is shown before the first turn, and nobody may pick. */
        PREVIEW,
        /** Nothing is open. */
        FRESH,
        /** Nothing is open, and the seat goes again after a match. */
        AGAIN,
        /** Nothing is open, and the seat before ran out of time. */
        AFTER_TIMEOUT,
        /** The mismatch of the turn before is still open, and the first pick closes it. */
        AFTER_MISMATCH,
        /** Some of the turn's cards are open. */
        PICKING,
        /** The turn has failed, and nobody may pick until its cards close. */
        SHOWING_MISMATCH
    }

    /** Whether nobody may pick, and the clock stands, until cards that are on show close. */
    public boolean isWaiting() {
        return phase == Phase.PREVIEW || phase == Phase.SHOWING_MISMATCH;
    }

    /** The open cards that count toward the seat's next match. */
    public List<Integer> picked() {
        return phase == Phase.PICKING ? open : List.of();
    }
}
