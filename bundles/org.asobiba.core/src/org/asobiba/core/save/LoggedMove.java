package org.asobiba.core.save;

/** A move in its text form, played by a seat (from 0) after so many ticks. */
public record LoggedMove(int tick, int seat, String move) {}
