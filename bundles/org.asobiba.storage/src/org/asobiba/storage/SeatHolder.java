package org.asobiba.storage;

/** Who sat in a seat: a person, or a computer player. */
public sealed interface SeatHolder permits PersonId, SeatHolder.Computer {
    /** A computer player, by the name that its game gives the bot. */
    record Computer(String bot) implements SeatHolder {}
}
