package org.asobiba.reversi.cli.protocol;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * One player's clock, and how much of it to spend on a move. Main time is followed by periods of overtime, if there are
 * any: byo-yomi has one move in each, and Canadian overtime more.
 *
 * @param left the main time, or the time left in the present period
 * @param movesLeft the moves still to make in the present period, or 0 in main time
 * @param period the length of a period, or zero if there is no overtime
 * @param periodMoves the moves to make in each period
 * @param increment added to the main time after each move
 */
public record PlayerClock(Duration left, int movesLeft, Duration period, int periodMoves, Duration increment) {
    /** Never planned for, since the pipe, the controller and a pause of the machine all take time that we cannot see. */
    private static final Duration RESERVE = Duration.ofMillis(300);

    /** What even a move without thought may cost. */
    private static final Duration COST_OF_A_MOVE = Duration.ofMillis(20);

    /** With so few squares empty the game is solved at once, so no time is kept for those moves. */
    private static final int INSTANT_EMPTIES = 14;

    private static final Duration LEAST = Duration.ofMillis(1);

    /** Goes over to the first period if there is no main time. */
    public PlayerClock {
        if (movesLeft == 0 && periodMoves > 0 && left.compareTo(Duration.ZERO) <= 0) {
            left = left.plus(period);
            movesLeft = periodMoves;
        }
    }

    /** A clock at the start of a game. Without a period or its moves, the main time is all that there is. */
    public static PlayerClock withOvertime(Duration main, Duration period, int periodMoves) {
        return new PlayerClock(main, 0, period, period.isZero() ? 0 : periodMoves, Duration.ZERO);
    }

    /** A clock at the start of a game, which gains some time with each move. */
    public static PlayerClock withIncrement(Duration main, Duration increment) {
        return new PlayerClock(main, 0, Duration.ZERO, 0, increment);
    }

    /** The same clock, set to what the controller says. */
    public PlayerClock showing(Duration time, int moves) {
        return new PlayerClock(time, moves, period, periodMoves, increment);
    }

    /** The clock after a move that took so long. */
    public PlayerClock after(Duration spent) {
        PlayerClock running = showing(left.minus(spent), movesLeft);
        if (running.movesLeft == 0) {
            return showing(running.left.plus(increment), 0);
        }
        return running.movesLeft == 1 && periodMoves > 0
                ? showing(period, periodMoves)
                : showing(running.left, running.movesLeft - 1);
    }

    /**
     * How long to think about the next move.
     *
     * @param lag by how much an answer has been known to come late
     */
    public Duration timeForMove(int empties, Duration lag) {
        int thoughtful = Math.max(2, (empties - INSTANT_EMPTIES + 1) / 2);
        Duration time;
        if (movesLeft > 0) {
            time = share(left, Math.min(movesLeft, empties), Math.min(movesLeft, thoughtful), lag);
        } else if (periodMoves > 0) {
            // What runs over the main time comes out of the first period.
            time = left.dividedBy(thoughtful).plus(share(period, periodMoves, periodMoves, lag));
        } else {
            // If the opponent has to pass, every move that is left may be ours.
            Duration spare = share(left, empties, 1, lag);
            time = Collections.min(List.of(spare.dividedBy(thoughtful).plus(increment), spare.dividedBy(2)));
        }
        return Collections.max(List.of(time, LEAST));
    }

    /** One of so many equal parts of a time, once enough is set aside to make so many moves without thought. */
    private static Duration share(Duration time, int moves, int parts, Duration lag) {
        Duration spare = time.minus(RESERVE).minus(lag).minus(COST_OF_A_MOVE.multipliedBy(moves));
        return spare.isNegative() ? Duration.ZERO : spare.dividedBy(parts);
    }
}
