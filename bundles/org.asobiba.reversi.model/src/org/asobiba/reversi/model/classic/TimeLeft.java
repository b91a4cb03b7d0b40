package org.asobiba.reversi.model.classic;

import java.time.Duration;
import org.asobiba.reversi.model.board.DiscColour;

/** The time on each side's clock. */
public record TimeLeft(Duration black, Duration white) {
    /** One side's. */
    public Duration of(DiscColour colour) {
        return colour == DiscColour.BLACK ? black : white;
    }

    TimeLeft plus(DiscColour colour, Duration time) {
        return colour == DiscColour.BLACK
                ? new TimeLeft(black.plus(time), white)
                : new TimeLeft(black, white.plus(time));
    }
}
