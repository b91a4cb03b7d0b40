package org.asobiba.reversi.engine.search;

import java.util.List;
import org.asobiba.reversi.model.board.Square;

/**
 * What an analysis has found out about a move so far.
 *
 * @param move the move and its value
 * @param depth how many plies were searched
 * @param line the move and the play expected after it, without passes
 */
public record Variation(ScoredMove move, int depth, List<Square> line) {}
