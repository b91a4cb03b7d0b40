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

    /** Draws one frame on clean paper. The keyboard's cursor is drawn over it afterwards. */
    void paint(Surface surface, Scene<V> scene);

    /** Starts the animation for an event, through {@link Table#animate}. The table already shows its outcome. */
    default void animate(E event) {}

    /** Whether frames are needed now, while the game runs, even with no tween under way. */
    default boolean isMoving(V view) {
        return false;
    }

    /**
     * Whether a tick with no event left the picture as it was, as when it changed only a clock on a score card. This
     * saves a repaint.
     */
    default boolean looksSame(V before, V after) {
        return before.equals(after);
    }
}
