package org.asobiba.session;

/** How play begins. */
public enum StartMode {
    AT_ONCE,
    /** Every game waits at a Start card. */
    START_CARD,
    /** The first game waits at a Start card, and 3, 2, 1 comes before every start and after every pause. */
    COUNTDOWN
}
