package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/**
 * How far a search may go if its budget lasts.
 *
 * @param depth the most plies that it looks ahead in the midgame
 * @param exactEmpties from how many empty squares on it searches to the end
 */
public record DepthLimit(int depth, int exactEmpties) {
    /** As far as the budget allows. */
    public static final DepthLimit UNLIMITED = new DepthLimit(Bitboards.SQUARES, Bitboards.SQUARES);
}
