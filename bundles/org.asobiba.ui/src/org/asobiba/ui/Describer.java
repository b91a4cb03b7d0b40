package org.asobiba.ui;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * Puts a game into words and sounds, for the side panel and for screen readers.
 *
 * @param <V> the view
 * @param <E> an event
 */
public interface Describer<V, E> {
    /** A cell's place and state, as in "row 2, column 3, face down". {@link #place} gives the first half. */
    Text cell(V view, int cell);

    /** One line on what is happening or what to do next. */
    Text status(V view);

    /** What screen readers say whenever it changes. Leave out of the status what a {@link #narration} has just told. */
    default Text spokenStatus(V view) {
        return status(view);
    }

    /**
     * The players or scores, from the top. Where there is one for each seat, in their order, the frame shows on the board
     * whose turn it is, and their meter.
     */
    List<ScoreCard> cards(V view);

    /** A line for an event that a player must not miss, such as a pass. It is shown under the status. */
    default Optional<Text> notice(E event) {
        return Optional.empty();
    }

    /** A line for screen readers alone, on an event that others can see, such as the computer's move. */
    default Optional<Text> narration(E event) {
        return Optional.empty();
    }

    /** The sound of an event. The frame sounds the end of the game itself. */
    default Optional<Sound> sound(E event) {
        return Optional.empty();
    }

    /** The result in a few kind words, where the frame's own for a win, a loss or a draw will not do. */
    default Optional<Text> headline(V view) {
        return Optional.empty();
    }

    /** A line more on the result, such as both counts. The frame adds how it compares with the player's best. */
    default Text summary(V view) {
        return Text.NONE;
    }

    /** A move that could be made now, which a moving hand shows to a small child. */
    default Optional<Gesture> demonstration(V view) {
        return Optional.empty();
    }

    /** The row and column of a cell in words, followed by its state. */
    static Text place(int cell, int columns, Text state) {
        return Messages.beside(Describer.class).text("place", cell / columns + 1, cell % columns + 1, state);
    }
}
