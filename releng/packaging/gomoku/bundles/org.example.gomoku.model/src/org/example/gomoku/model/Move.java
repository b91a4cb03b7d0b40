package org.example.gomoku.model;

/** What a player can do. A save holds each as text: {@code h8}, {@code take-back} or {@code hint}. */
public sealed interface Move {
    record Place(int cell) implements Move {}

    /** Lifts the player's own last stone, and the answer to it if there was one. */
    record TakeBack() implements Move {}

    /** Changes nothing on the board. It is a move so that the save remembers that the player had help. */
    record Hint() implements Move {}
}
