package org.asobiba.reversi.model.classic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.asobiba.reversi.model.board.DiscColour;

/**
 * Both sides' clocks.
 *
 * @param atTurns how they stood when each turn of the line began, so that taking back or redoing a move sets them too
 */
public record GameClock(TimeLeft now, Duration increment, List<TimeLeft> atTurns) {
    /** For this last part of its time, a clock is shown running down evenly. */
    public static final Duration COUNTDOWN = Duration.ofSeconds(25);

    /** With this little left, a person is warned. */
    public static final Duration WARNING = Duration.ofSeconds(10);

    /** Copies the list. */
    public GameClock {
        atTurns = List.copyOf(atTurns);
    }

    /** The clocks of a game that begins with so many moves on the board, which took no time. */
    static GameClock start(TimeControl control, int dealtMoves) {
        return new GameClock(
                control.start(), control.increment(), Collections.nCopies(dealtMoves + 1, control.start()));
    }

    GameClock running(DiscColour mover, Duration time) {
        return new GameClock(now.plus(mover, time.negated()), increment, atTurns);
    }

    /** After the move that makes so many played, in a line that now has so many with those that can be redone. */
    GameClock afterMove(DiscColour mover, int played, int length) {
        TimeLeft next = now.plus(mover, increment);
        List<TimeLeft> turns = new ArrayList<>(atTurns.subList(0, played));
        turns.add(next);
        if (played < length) {
            turns.addAll(atTurns.subList(played + 1, length + 1));
        }
        return new GameClock(next, increment, turns);
    }

    GameClock atTurn(int played) {
        return new GameClock(atTurns.get(played), increment, atTurns);
    }
}
