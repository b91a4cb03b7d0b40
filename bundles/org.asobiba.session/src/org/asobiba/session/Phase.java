package org.asobiba.session;

/** Where a session stands, beyond what its rules know. */
public enum Phase {
    /** It waits at a Start card. */
    READY,
    COUNTDOWN,
    PLAYING,
    PAUSED,
    OVER,
    /** The player gave it up. */
    STOPPED;

    public boolean isUnderWay() {
        return this != OVER && this != STOPPED;
    }
}
