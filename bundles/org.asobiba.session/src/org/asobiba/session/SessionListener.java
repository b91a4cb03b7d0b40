package org.asobiba.session;

import org.asobiba.core.match.MatchListener;
import org.asobiba.core.text.Text;

/** Hears from a session, on its thread. */
public interface SessionListener<M, E> extends MatchListener<M, E> {
    /** The phase, the countdown or the place in a replay has changed. */
    default void phaseChanged() {}

    /** The game is about to pause, and takes moves for the last time. */
    default void pausing() {}

    /** A computer player is searching, which changes no view. */
    default void searching() {}

    /** A live game has just ended, and its result has been recorded. */
    default void ended(GameResult result) {}

    /** The position has jumped, or an option that only changes the look has changed. No animation leads there. */
    default void reset() {}

    /** A line for the player about this game. */
    default void notice(Text line) {}
}
