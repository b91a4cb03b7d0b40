package org.asobiba.concentration.model;

import java.util.List;

/** Something that everyone at the table saw. */
public sealed interface CardEvent {
    /** The cards that were shown at the start were turned face down, and play begins. */
    record PreviewEnded() implements CardEvent {}

    /** A card was turned face up. */
    record Opened(int seat, int card, int face) implements CardEvent {}

    /** The turn's cards do not match. They stay open for now. */
    record Missed(int seat) implements CardEvent {}

    /** Cards were turned face down. */
    record Closed(List<Integer> cards) implements CardEvent {}

    /** A match left the board. */
    record Matched(int seat, List<Integer> cards, int face) implements CardEvent {}

    /** It is now this seat's turn. */
    record TurnPassed(int seat) implements CardEvent {}

    /** The turn clock is about to run out. */
    record TimeLow(int seat) implements CardEvent {}

    /** The turn clock ran out. */
    record TimedOut(int seat) implements CardEvent {}

    /** Whole rounds went by without a pick, so the game had better pause. */
    record Deserted() implements CardEvent {}
}
