package org.example.gomoku.model;

/** What everyone saw happen. */
public sealed interface Event {
    record Placed(Stone stone, int cell) implements Event {}

    record TookBack() implements Event {}

    record AskedForHint() implements Event {}

    record TimeIsShort(int seconds) implements Event {}

    record TimeIsUp() implements Event {}
}
