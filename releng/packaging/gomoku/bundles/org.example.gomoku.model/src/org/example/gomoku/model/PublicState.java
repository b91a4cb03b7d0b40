package org.example.gomoku.model;

import java.util.Map;
import java.util.Optional;

/**
 * What the board and the computer are given. Its clocks count whole seconds, so that the window can sleep between them.
 *
 * @param secondsLeft for each colour that has a clock
 */
public record PublicState(Position position, Map<Stone, Integer> secondsLeft) {
    /** Whether the colour to move has run out of time, and so has lost. */
    public boolean isTimeUp() {
        return secondsLeft.containsValue(0);
    }

    public Optional<Stone> winner() {
        boolean won = isTimeUp() || !position.winningLine().isEmpty();
        return won ? Optional.of(position.toMove().other()) : Optional.empty();
    }

    public boolean isOver() {
        return winner().isPresent()
                || position.played().size() == position.cells().length();
    }

    /** Whether a colour has a stone to take back. A lost game can be taken back too, unless it was lost on time. */
    public boolean canTakeBack(Stone stone) {
        return position.played().size() > stone.seat() && !isTimeUp();
    }
}
