package org.asobiba.reversi.model.classic;

import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.play.Placement;

/** What is seen to happen in a classic game. */
public sealed interface ClassicEvent {
    /** A disc was placed. */
    record Placed(Placement placement) implements ClassicEvent {}

    /** A colour had no move, so the other goes again. */
    record Passed(DiscColour colour) implements ClassicEvent {}

    /** A person's clock has run down to {@link GameClock#WARNING}. */
    record TimeLow(DiscColour colour) implements ClassicEvent {}

    /** A side's clock has run out, and it has lost. */
    record OutOfTime(DiscColour colour) implements ClassicEvent {}

    /** Someone was given help. */
    record Helped(ClassicMove.Help help) implements ClassicEvent {}
}
