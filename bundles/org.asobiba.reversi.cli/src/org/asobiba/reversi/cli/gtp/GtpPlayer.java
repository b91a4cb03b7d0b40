package org.asobiba.reversi.cli.gtp;

import java.time.Duration;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Chooses the moves that a controller asks for. */
@FunctionalInterface
public interface GtpPlayer {
    /**
     * A move, or none if the mover has to pass.
     *
     * @param time what the game's clock allows, if it has one
     */
    Optional<Square> choose(Position position, Optional<Duration> time);
}
