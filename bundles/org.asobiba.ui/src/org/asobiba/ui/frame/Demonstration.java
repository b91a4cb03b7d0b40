package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.Tween;
import org.asobiba.ui.art.Hand;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** A hand that shows how to move, a few times over, and then rests on the first cell. */
record Demonstration(Tween tween) {
    static final Duration LENGTH = Duration.ofSeconds(12);

    private static final int ROUNDS = 4;

    /** The share of the time at each cell for which the hand stays there. */
    private static final double STAY = 0.5;

    void draw(Surface surface, Grid grid, Gesture gesture) {
        List<Spot> spots =
                gesture.cells().stream().map(cell -> grid.box(cell).centre()).toList();
        if (spots.isEmpty()) {
            return;
        }
        double cell = grid.box(0).size();
        double size = Math.max(
                grid.bounds().size() * 0.16, Math.min(cell * 0.8, grid.bounds().size() * 0.26));
        double time = tween.progress() * ROUNDS % 1 * spots.size();
        int at = (int) time;
        double within = time - at;
        // With one cell it draws back and comes again. With several it goes round them.
        Spot next = spots.size() > 1 ? spots.get((at + 1) % spots.size()) : spots.get(0);
        double travel = Math.max(0, (within - STAY) / (1 - STAY));
        Spot tip = spots.get(at).toward(next, ((Tween) () -> travel).eased());
        boolean held = gesture.drags() && at < spots.size() - 1;
        double lift = held ? 0 : Math.sin(Math.PI * travel) * size * 0.3;
        if (gesture.drags()) {
            List<Spot> path = new ArrayList<>(spots.subList(0, at + 1));
            path.add(held ? tip : spots.get(at));
            surface.stroke(Shape.through(path), Tint.WHITE.faded(0.6), cell * 0.18);
        }
        if (within < STAY) {
            double ripple = within / STAY;
            surface.stroke(
                    Shape.circle(spots.get(at), size * (0.15 + 0.25 * ripple)),
                    Tint.YELLOW.faded(1 - ripple),
                    size * 0.07);
        }
        Hand.POINTING.draw(surface, Hand.touching(new Spot(tip.x() + lift / 2, tip.y() + lift), size));
    }
}
