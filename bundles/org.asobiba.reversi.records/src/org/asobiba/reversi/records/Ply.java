package org.asobiba.reversi.records;

import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * One side's turn.
 *
 * @param before the position in which it was taken
 * @param square the move, or empty for a pass
 */
public record Ply(Position before, Optional<Square> square) {}
