package org.asobiba.akeome.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Paints the well from back to front: scenery, alarms, sky, balls, ribbon and sparks. */
final class WellPainter implements Painter<AkeomeView, AkeomeEvent> {
    /** Room around the cells for the rim, in cells. */
    private static final double MARGIN = 0.32;

    private static final double ALARM_SECONDS = 1.1;
    private static final double HINT_SECONDS = 1.8;

    private final Table<AkeomeMove, AkeomeView> table;
    private final BallFaces faces;
    private final CelebrationAnimation celebration;
    private final Supplier<Optional<Spot>> pointer;
    private final BallMotion motion;

    WellPainter(
            Table<AkeomeMove, AkeomeView> table,
            BallFaces faces,
            CelebrationAnimation celebration,
            Supplier<Optional<Spot>> pointer) {
        this.table = table;
        this.faces = faces;
        this.celebration = celebration;
        this.pointer = pointer;
        motion = new BallMotion(table, faces);
    }

    @Override
    public Grid layout(AkeomeView view, Box area) {
        AkeomeSettings.Size size = view.settings().size();
        double cell = Math.min(area.width() / (size.columns() + MARGIN), area.height() / (size.rows() + MARGIN));
        return Grid.fit(area.inset(cell * MARGIN / 2), size.columns(), size.rows(), 1, 0);
    }

    @Override
    public void animate(AkeomeEvent event) {
        motion.animate(event);
        if (event instanceof AkeomeEvent.WordMade word) {
            celebration.begin(word);
        } else if (event instanceof AkeomeEvent.Vanished vanished) {
            celebration.scatter(vanished.balls(), faces);
        }
    }

    @Override
    public boolean isMoving(AkeomeView view) {
        return !table.reducesMotion()
                && (view.well().balls().stream().anyMatch(Ball::fell)
                        || view.well().isInDanger()
                        || !view.hint().isEmpty());
    }

    @Override
    public void paint(Surface surface, Scene<AkeomeView> scene) {
        AkeomeView view = scene.view();
        Grid grid = scene.grid();
        BallPositions positions = BallPositions.now(table, grid);
        faces.fitTo(surface::canWrite);
        WellArt.well(surface, grid, view.settings().celebration().rows());
        paintAlarms(surface, grid, view);
        celebration.paintSky(surface, grid, faces);
        if (!view.over()) {
            scene.hover().ifPresent(cell -> paintHover(surface, grid.box(cell)));
        }
        paintBalls(surface, positions, view);
        celebration.paintFront(surface, grid);
    }

    private void paintAlarms(Surface surface, Grid grid, AkeomeView view) {
        if (!view.well().isInDanger()) {
            return;
        }
        double strength = 0.75 + 0.25 * pulse(view, ALARM_SECONDS);
        for (int column = 0; column < grid.columns(); column++) {
            if (view.over() ? view.well().freeRows(column) == 0 : view.well().isInDanger(column)) {
                WellArt.alarm(surface, grid, column, strength);
            }
        }
        surface.stroke(WellArt.outline(grid), Tint.ORANGE.faded(strength), WellArt.cellSize(grid) * 0.08);
    }

    private static void paintHover(Surface surface, Box cell) {
        Shape mark = Shape.rounded(cell.inset(0.5), cell.size() * 0.22);
        surface.fill(mark, Tint.WHITE.faded(0.2));
        surface.stroke(mark, Tint.WHITE.faded(0.5), 1);
    }

    private void paintBalls(Surface surface, BallPositions positions, AkeomeView view) {
        List<Ball> balls = view.well().balls();
        List<Ball> linked = view.linkedBalls();
        motion.noticeLandings(balls);
        for (Ball ball : balls) {
            if (!linked.contains(ball) && !view.trace().hasUsed(ball.id())) {
                motion.draw(surface, positions.cellOf(ball), ball);
            }
        }
        paintHint(surface, positions, view);
        view.trace().finished().forEach(word -> paintTrace(surface, positions, view.balls(word), BallArt.BRIGHT_GOLD));
        if (!linked.isEmpty()) {
            pointer.get()
                    .ifPresent(spot -> TraceArt.tail(surface, positions.cellOf(linked.get(linked.size() - 1)), spot));
            paintTrace(surface, positions, linked, BallArt.BRIGHT_GOLD);
        }
        paintHintArrow(surface, positions, view);
    }

    private void paintHint(Surface surface, BallPositions positions, AkeomeView view) {
        List<Ball> hint = view.hint();
        if (hint.isEmpty()) {
            return;
        }
        // Dimming the rest of the pile makes the word stand out, however pale its neighbours are.
        view.well().balls().stream()
                .filter(ball -> !hint.contains(ball) && !ball.fell())
                .forEach(ball ->
                        surface.fill(Shape.oval(positions.cellOf(ball).scaled(BallArt.SIZE)), Tint.NIGHT.faded(0.36)));
        double glow = 0.7 + 0.3 * pulse(view, HINT_SECONDS);
        paintTrace(surface, positions, hint, Tint.CYAN.mixed(Tint.WHITE, glow));
    }

    /** One arrow, for the next link. Arrows on every link would lie on top of each other where a word crosses itself. */
    private static void paintHintArrow(Surface surface, BallPositions positions, AkeomeView view) {
        List<Ball> hint = view.hint();
        int next = nextLink(hint, view.linkedBalls());
        if (next < hint.size()) {
            TraceArt.arrow(surface, positions.cellOf(hint.get(next - 1)), positions.cellOf(hint.get(next)));
        }
    }

    /** The position in a hinted word that the player should go to next, after its first ball. */
    static int nextLink(List<Ball> hint, List<Ball> linked) {
        boolean follows =
                linked.size() < hint.size() && hint.subList(0, linked.size()).equals(linked);
        return follows ? Math.max(1, linked.size()) : 1;
    }

    private void paintTrace(Surface surface, BallPositions positions, List<Ball> balls, Paint ribbon) {
        TraceArt.draw(surface, positions.cellsOf(balls), ribbon);
        balls.forEach(ball -> motion.draw(surface, positions.cellOf(ball), ball));
    }

    /** Swings between 1 and -1 once in so many seconds, or stays at 1 when nothing may move. */
    private double pulse(AkeomeView view, double seconds) {
        if (table.reducesMotion() || view.over()) {
            return 1;
        }
        double ticks = view.timers().sinceWord() + table.tickFraction();
        return Math.cos(2 * Math.PI * ticks * view.settings().tickLength().toMillis() / 1000 / seconds);
    }
}
