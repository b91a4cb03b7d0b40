package org.asobiba.akeome.view;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Well;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;

/**
 * Where balls are on the screen at one instant. A ball that fell in the last tick is still on its way down, and the
 * painter and the pointer must agree on how far it has come.
 *
 * @param behind the part of a row that such a ball has yet to go
 */
record BallPositions(Grid grid, double behind) {
    static BallPositions now(Table<AkeomeMove, AkeomeView> table, Grid grid) {
        boolean still = table.reducesMotion() || table.view().over();
        return new BallPositions(grid, still ? 0 : 1 - table.tickFraction());
    }

    Box cellOf(Ball ball) {
        return grid.box(ball.place().column(), ball.place().row() - (ball.fell() ? behind : 0));
    }

    List<Box> cellsOf(List<Ball> balls) {
        return balls.stream().map(this::cellOf).toList();
    }

    /** How far a spot is from a ball's middle, in cells. */
    double distance(Ball ball, Spot spot) {
        return cellOf(ball).centre().distanceTo(spot) / WellArt.cellSize(grid);
    }

    /** The nearest ball to a spot, if it is within so many cells. */
    Optional<Ball> nearest(Well well, Spot spot, double reach) {
        return well.balls().stream()
                .filter(ball -> distance(ball, spot) <= reach)
                .min(Comparator.comparingDouble(ball -> distance(ball, spot)));
    }
}
