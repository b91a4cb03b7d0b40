package org.asobiba.reversi.model.classic;

import java.util.Optional;
import org.asobiba.reversi.model.play.HumanSides;

/**
 * What is settled before a classic game.
 *
 * @param people the colours that people play, to whose turns a take-back goes
 * @param showsValues whether the game starts with a value on every legal move, and so counts as helped
 * @param clock the time for the game, unless it has no limit
 */
public record ClassicSettings(HumanSides people, boolean showsValues, ClassicStart start, Optional<TimeControl> clock) {
    /** A game from the standard start, with no clock. */
    public ClassicSettings(HumanSides people, boolean showsValues) {
        this(people, showsValues, ClassicStart.STANDARD, Optional.empty());
    }

    /** Whether neither side is favoured: by corners, by more time, or by a chosen opening. */
    public boolean isEven() {
        return (start.equals(ClassicStart.STANDARD) || start instanceof ClassicStart.Balanced)
                && clock.map(TimeControl::start)
                        .map(time -> time.black().equals(time.white()))
                        .orElse(true);
    }
}
