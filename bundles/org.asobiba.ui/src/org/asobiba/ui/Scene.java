package org.asobiba.ui;

import java.util.OptionalInt;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;

/**
 * What a painter is given for one frame.
 *
 * @param view the game as it stands
 * @param area all the room that there is
 * @param grid as the painter laid it out
 * @param hover the cell under the pointer, or under the keyboard's cursor if that moved last
 * @param <V> the view
 */
public record Scene<V>(V view, Box area, Grid grid, OptionalInt hover) {}
