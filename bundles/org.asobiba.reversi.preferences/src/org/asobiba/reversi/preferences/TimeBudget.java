package org.asobiba.reversi.preferences;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.GameClock;

/**
 * How long the computer may think about a move, so that its clock lasts.
 *
 * @param cap the most that it takes, with a clock or without
 * @param pause what it waits before each move, which its clock counts too
 */
record TimeBudget(Duration cap, Duration pause) {
    private static final Duration LEAST = Duration.ofMillis(20);

    /** What a move may cost beyond the pause and the search: a tick or two, and a late thread. */
    private static final Duration OVERHEAD = Duration.ofMillis(150);

    private static final Duration RESERVE = Duration.ofSeconds(3);

    Duration forMove(ClassicBoard board) {
        return board.clock().map(clock -> onClock(clock, board.position())).orElse(cap);
    }

    private Duration onClock(GameClock clock, Position position) {
        // The other side may have to pass every time, so each empty square may cost a pause.
        Duration spare = clock.now()
                .of(position.toMove())
                .minus(RESERVE)
                .minus(pause.plus(OVERHEAD).multipliedBy(position.empties()));
        Duration share = spare.dividedBy(position.empties() / 2 + 1).plus(clock.increment());
        // The increment comes only after the move, so it cannot be spent from a clock that is nearly out.
        Duration most = clock.now().of(position.toMove()).dividedBy(4);
        return Collections.max(List.of(LEAST, Collections.min(List.of(cap, share, most))));
    }
}
