package org.asobiba.reversi.school.reasons;

/** What a reason is about. */
public enum Motif {
    /** There is no other move. */
    ONLY_MOVE,
    /** One side loses every disc. */
    WIPE_OUT,
    /** A corner is taken, given away or kept from the opponent. */
    CORNER,
    /** A disc goes next to an empty corner. */
    BESIDE_CORNER,
    /** One side is left without a move. */
    PASS,
    /** Who plays last in a region of empty squares. */
    PARITY,
    /** A disc on an edge between two of the other colour. */
    WEDGE,
    /** Discs that can never be turned. */
    STABLE,
    /** How many moves a side can choose from. */
    MOBILITY,
    /** Discs that touch an empty square, and so give the opponent moves. */
    FRONTIER
}
