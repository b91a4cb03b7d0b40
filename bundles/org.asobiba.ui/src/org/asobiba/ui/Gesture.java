package org.asobiba.ui;

import java.util.List;

/**
 * A move as a hand would make it, for a player who cannot read how to play.
 *
 * @param cells those that the hand goes to, in order
 * @param drags whether it holds the button down all the way, and does not tap each cell
 */
public record Gesture(List<Integer> cells, boolean drags) {
    /** Copies the cells. */
    public Gesture {
        cells = List.copyOf(cells);
    }
}
