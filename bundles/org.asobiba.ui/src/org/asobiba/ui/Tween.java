package org.asobiba.ui;

/** A movement that goes by elapsed time. */
@FunctionalInterface
public interface Tween {
    /** One that is over, for things at rest. */
    Tween DONE = () -> 1;

    /** How far it has come in the present frame: 0 until its delay has passed, then evenly up to 1. */
    double progress();

    /** The same, with a soft start and a soft end. */
    default double eased() {
        double progress = progress();
        return progress * progress * (3 - 2 * progress);
    }

    /** Whether it has reached its end. */
    default boolean isDone() {
        return progress() >= 1;
    }
}
