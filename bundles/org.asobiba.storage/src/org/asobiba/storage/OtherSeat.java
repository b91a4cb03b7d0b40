package org.asobiba.storage;

/** How a game ended for one of the others at the table. */
public record OtherSeat(SeatHolder who, Verdict verdict, int score) {}
