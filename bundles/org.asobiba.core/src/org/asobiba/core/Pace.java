package org.asobiba.core;

import java.time.Duration;

/** When a computer player acts. */
public sealed interface Pace {
    /** By turns: this long after it gets the move, so that a person can follow. */
    record AfterPause(Duration pause) implements Pace {}

    /** In real time: at every multiple of the interval, skipping those at which it has no move. */
    record Every(Duration interval) implements Pace {}
}
