package org.asobiba.ui.frame;

import java.util.OptionalInt;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** A board as its canvas needs it, free of the game's types. */
interface BoardContent {
    Grid layout(Box area);

    void paint(Surface surface, Box area, Grid grid, OptionalInt hover);

    Text describe(int cell);

    boolean takesInput();

    void handle(Input input, Grid grid);
}
