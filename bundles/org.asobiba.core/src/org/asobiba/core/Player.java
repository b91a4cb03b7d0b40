package org.asobiba.core;

/** Who sits in a seat. */
public sealed interface Player {
    /** Someone at the mouse or keyboard. */
    Player PERSON = new Person();

    /** Someone at the mouse or keyboard. */
    record Person() implements Player {}

    /** A bot, by the name that {@link Game#bot} knows. */
    record Computer(String bot, Pace pace) implements Player {}
}
