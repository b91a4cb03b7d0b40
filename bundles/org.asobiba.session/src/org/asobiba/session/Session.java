package org.asobiba.session;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Options;

/**
 * One game being played or replayed. It takes commands, and gives views and events. Nothing here leads to the deal or
 * the seed, so whatever shows a session cannot give a secret away.
 */
public interface Session<M, V, E> {
    /** Starts it, once something is ready to show it. */
    void begin(StartMode mode, SessionListener<M, E> listener);

    Options options();

    List<Seat> seats();

    /** Whether everybody may move at any time, and not by turns. */
    boolean isRealTime();

    /** The place of a seat from 1: the winner, and then by score. Equal scores share a place, and a winner comes first with any score. */
    int place(int seat);

    V view();

    Standing standing();

    /** The moves among which a seat can choose now. */
    List<M> moves(int seat);

    Phase phase();

    /** A number that is the same whenever this game is opened, and tells nothing of its deal. */
    long variety();

    /** How much of the present tick has gone by, from 0 to 1. */
    double tickFraction();

    void pause();

    void resume();

    void togglePause();

    /** Hears where the player's attention is now. */
    void attend(Attention attention);

    /** Plays a move. It is dropped unless the game runs or is over, and a person sits in the seat. */
    default void play(int seat, M move) {}

    /** The player's best score with these options, before this game. */
    default OptionalInt best() {
        return OptionalInt.empty();
    }

    /** How much of a computer's wait for its next move has gone by, from 0 to 1. */
    default double readiness(int seat) {
        return 0;
    }

    /** How far a computer's search has come, from 0 to 1, while it searches. */
    default OptionalDouble thinking(int seat) {
        return OptionalDouble.empty();
    }
}
