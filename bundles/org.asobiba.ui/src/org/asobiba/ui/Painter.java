package org.asobiba.ui;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/**
 * Draws a board. It keeps whatever animation it needs, and none of the game.
 *
 * @param <V> the view
 * @param <E> an event
 */
public interface Painter<V, E> {
    /** Where the cells lie in the area, for painting, for the pointer and for screen readers alike. */
    Grid layout(V view, Box area);

    /**
     * Draws the whole of one frame on clean paper. The toolkit repaints only what differs from the last, and draws the
     * keyboard's cursor over it.
     */
    void paint(Surface surface, Scene<V> scene);

    /** Starts the animation for an event, through {@link Table#animate}. The table already shows its outcome. */
    default void animate(E event) {}

    /** Whether frames are needed now, while the game runs, even with no tween under way. */
    default boolean isMoving(V view) {
        return false;
    }
}
