package org.asobiba.reversi.view.board;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** The discs on the board, and their motion. The position changes at once, and the animation catches up with it. */
public final class DiscAnimator {
    private static final Duration LANDING = Duration.ofMillis(140);
    private static final Duration TURNING = Duration.ofMillis(280);
    private static final Duration WAVE_STEP = Duration.ofMillis(55);

    private final BiFunction<Duration, Duration, Tween> animator;
    private final Map<Square, Motion> motions = new EnumMap<>(Square.class);

    /** Discs that move by tweens, each made from a delay and a length. */
    public DiscAnimator(BiFunction<Duration, Duration, Tween> animator) {
        this.animator = animator;
    }

    /** Sets in motion each disc that differs. Those that turn do so in a wave from the disc that came or went. */
    public void change(Position before, Position after) {
        List<Square> origins = Square.in((before.black() | before.white()) ^ (after.black() | after.white()));
        for (Square square : Square.in(after.black() & ~before.black() | after.white() & ~before.white())) {
            boolean turns = before.at(square).isPresent();
            int steps = origins.stream()
                    .mapToInt(origin -> distance(origin, square))
                    .min()
                    .orElse(0);
            Tween tween = animator.apply(WAVE_STEP.multipliedBy(steps), turns ? TURNING : LANDING);
            motions.put(square, new Motion(after.at(square).orElseThrow(), turns, tween));
        }
    }

    /** Paints a position, with the discs that are in the air on top. */
    public void paint(Surface surface, Grid grid, Position position) {
        motions.entrySet().removeIf(each -> !each.getValue().leadsTo(position.at(each.getKey())));
        for (DiscColour colour : DiscColour.values()) {
            for (Square square : Square.in(position.discs(colour))) {
                if (!motions.containsKey(square)) {
                    DiscArt.paint(surface, grid.box(square.index()), colour);
                }
            }
        }
        motions.forEach((square, motion) -> motion.paint(surface, grid.box(square.index())));
    }

    /** Whether the disc on a square is lying flat. */
    public boolean isFlat(Square square) {
        Motion motion = motions.get(square);
        return motion == null || !motion.turns();
    }

    private static int distance(Square one, Square other) {
        return Math.max(Math.abs(one.column() - other.column()), Math.abs(one.row() - other.row()));
    }

    private record Motion(DiscColour colour, boolean turns, Tween tween) {
        boolean leadsTo(Optional<DiscColour> disc) {
            return !tween.isDone() && disc.equals(Optional.of(colour));
        }

        void paint(Surface surface, Box box) {
            if (!turns) {
                DiscArt.paintLanding(surface, box, colour, tween.progress());
            } else if (tween.progress() > 0) {
                DiscArt.paintTurning(surface, box, colour, tween.eased());
            } else {
                DiscArt.paint(surface, box, colour.opponent());
            }
        }
    }
}
