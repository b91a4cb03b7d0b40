package org.asobiba.akeome.view;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** The small movements of single balls: they pop in, land, swell when linked, shake when dropped and turn to gold. */
final class BallMotion {
    private static final int TURN_MILLIS = 260;

    private final Table<AkeomeMove, AkeomeView> table;
    private final BallFaces faces;
    private final Map<Integer, Movement> movements = new HashMap<>();
    private Set<Integer> falling = Set.of();

    BallMotion(Table<AkeomeMove, AkeomeView> table, BallFaces faces) {
        this.table = table;
        this.faces = faces;
    }

    void animate(AkeomeEvent event) {
        movements.values().removeIf(movement -> movement.tween().isDone());
        if (event instanceof AkeomeEvent.WaveCame wave) {
            wave.balls().forEach(ball -> start(ball, MovementKind.POP, 0, 120, faces.of(ball)));
        } else if (event instanceof AkeomeEvent.Linked linked) {
            start(linked.ball(), MovementKind.SWELL, 0, 200, faces.of(linked.ball()));
        } else if (event instanceof AkeomeEvent.Broke broke) {
            broke.balls().stream()
                    .filter(ball -> !ball.isGold())
                    .forEach(ball -> start(ball, MovementKind.SHAKE, 0, 300, faces.of(ball)));
        } else if (event instanceof AkeomeEvent.WordMade word) {
            word.balls()
                    .forEach(ball -> start(
                            ball, MovementKind.TURN, 60 * ball.letter(), TURN_MILLIS, faces.letter(ball.letter())));
        } else if (event instanceof AkeomeEvent.Swept swept) {
            swept.balls()
                    .forEach(ball -> start(ball, MovementKind.TURN, sweepDelay(ball), TURN_MILLIS, faces.of(ball)));
        }
    }

    /** The sweep crosses the well from the left, in a third of the time that its gold has. */
    private int sweepDelay(Ball ball) {
        AkeomeSettings settings = table.view().settings();
        int ticks = settings.celebration().vanishTick() - settings.celebration().sweepTick();
        long crossing = Math.min(400, settings.tickLength().toMillis() * ticks / 3);
        return (int) (crossing * ball.place().column() / settings.size().columns());
    }

    /** Gives a bounce to each ball that has stopped since the last frame. */
    void noticeLandings(List<Ball> balls) {
        for (Ball ball : balls) {
            Movement movement = movements.get(ball.id());
            if (!ball.fell()
                    && falling.contains(ball.id())
                    && (movement == null || movement.tween().isDone())) {
                start(ball, MovementKind.LAND, 0, 170, faces.of(ball));
            }
        }
        falling = balls.stream().filter(Ball::fell).map(Ball::id).collect(Collectors.toSet());
    }

    void draw(Surface surface, Box cell, Ball ball) {
        Movement movement = movements.get(ball.id());
        BallFace face = faces.of(ball);
        if (movement == null || movement.tween().isDone()) {
            BallArt.draw(surface, cell, face);
            return;
        }
        double progress = movement.tween().progress();
        double arch = Math.sin(Math.PI * progress);
        Spot centre = cell.centre();
        Runnable plainly = () -> BallArt.draw(surface, cell, face);
        switch (movement.kind()) {
            case POP -> surface.transformed(centre, 0.4 + 0.6 * progress, 0.4 + 0.6 * progress, 0, plainly);
            case SWELL -> surface.transformed(centre, 1 + 0.2 * arch, 1 + 0.2 * arch, 0, plainly);
            case LAND ->
                surface.transformed(new Spot(centre.x(), cell.bottom()), 1 + 0.07 * arch, 1 - 0.11 * arch, 0, plainly);
            case SHAKE ->
                BallArt.draw(
                        surface, cell.moved(cell.size() * 0.1 * (1 - progress) * Math.sin(progress * 19), 0), face);
            case TURN -> {
                BallFace shown = progress < 0.5 ? movement.before() : face;
                double width = Math.abs(Math.cos(Math.PI * progress));
                if (progress > 0) {
                    surface.transformed(centre, width, 1 + 0.12 * arch, 0, () -> BallArt.draw(surface, cell, shown));
                } else {
                    BallArt.draw(surface, cell, shown);
                }
            }
        }
    }

    private void start(Ball ball, MovementKind kind, int delayMillis, int millis, BallFace before) {
        Tween tween = table.animate(Duration.ofMillis(delayMillis), Duration.ofMillis(millis));
        movements.put(ball.id(), new Movement(kind, tween, before));
    }

    private enum MovementKind {
        POP,
        LAND,
        SWELL,
        SHAKE,
        TURN
    }

    private record Movement(MovementKind kind, Tween tween, BallFace before) {}
}
