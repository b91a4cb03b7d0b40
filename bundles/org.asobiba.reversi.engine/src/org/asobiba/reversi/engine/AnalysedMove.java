package org.asobiba.reversi.engine;

import java.util.List;
import org.asobiba.reversi.model.board.Square;

/**
 * What an analysis has found out about a move so far.
 *
 * @param value the move and what it is worth
 * @param depth how many plies were searched. It is the number of empty squares once the search reaches the end of the
 *     game, which it does a few times, ever more surely, before the value is exact.
 * @param line the move and the play expected after it, without passes. An exact one goes to the end of the game.
 */
public record AnalysedMove(MoveValue value, int depth, List<Square> line) {}
