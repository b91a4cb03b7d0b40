package org.asobiba.reversi.engine;

import java.util.Optional;
import org.asobiba.reversi.model.board.Square;

/**
 * The result of perfect play.
 *
 * @param move a best move, or none if the mover must pass or the game is over
 * @param lead the mover's final lead in discs, with empty squares going to the winner
 * @param nodes how many positions the search visited
 */
public record Solution(Optional<Square> move, int lead, long nodes) {}
