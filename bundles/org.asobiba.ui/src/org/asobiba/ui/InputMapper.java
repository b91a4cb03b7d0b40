package org.asobiba.ui;

import java.util.function.IntConsumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Grid;

/**
 * Turns input into moves, through {@link Table#play}. The toolkit moves the cursor with the arrow keys.
 *
 * @param <M> a move
 */
@FunctionalInterface
public interface InputMapper<M> {
    /** Takes one piece of input. It comes while the game runs or is over, never during a pause. */
    void handle(Input input, Grid grid);

    /** Hears that the rules refused a move. By default nothing shows. */
    default void refused(int seat, M move, Text reason) {}

    /** For games in which a click or a key picks a cell. */
    static <M> InputMapper<M> picking(IntConsumer picked) {
        return (input, grid) -> {
            if (input instanceof Input.Press press) {
                grid.cellAt(press.at()).ifPresent(picked);
            } else if (input instanceof Input.Activate activate) {
                picked.accept(activate.cell());
            }
        };
    }
}
