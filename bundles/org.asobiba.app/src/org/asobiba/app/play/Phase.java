package org.asobiba.app.play;

/** Where a live game stands, beyond what its rules know. */
public enum Phase {
    TITLE,
    COUNTDOWN,
    PLAYING,
    PAUSED,
    OVER,
    STOPPED;

    public boolean isUnderWay() {
        return this != OVER && this != STOPPED;
    }
}
