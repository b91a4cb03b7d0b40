package org.asobiba.akeome.view;

import java.util.List;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Input;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;

/** Turns drags and clicks into links, and hands keys to {@link TraceKeys}. Distances are in cells. */
final class AkeomeInput implements InputMapper<AkeomeMove> {
    /** A press anywhere in a ball's cell, corners included, means that ball. */
    private static final double PRESS_RADIUS = 0.72;

    /** A diagonal passes 0.71 from the balls beside it, so it may stray by a quarter of a cell and miss these. */
    private static final double NEXT_BALL_RADIUS = 0.45;

    /** A ball that would spoil the trace has to be hit near its middle. */
    private static final double WRONG_BALL_RADIUS = 0.3;

    /** A press that has moved less than this is a click, however shaky the hand. */
    private static final double CLICK_SLACK = 0.75;

    private static final double STRIDE = 0.1;

    private final Table<AkeomeMove, AkeomeView> table;
    private final TraceKeys keys;
    private Optional<Stroke> stroke = Optional.empty();

    AkeomeInput(Table<AkeomeMove, AkeomeView> table) {
        this.table = table;
        keys = new TraceKeys(table);
    }

    /** Where the pointer is, during a drag. */
    Optional<Spot> pointer() {
        return stroke.map(current -> current.pointer);
    }

    @Override
    public void handle(Input input, Grid grid) {
        if (table.view().over()) {
            return;
        }
        BallPositions positions = BallPositions.now(table, grid);
        if (input instanceof Input.Press press) {
            Stroke started = new Stroke(press.at());
            stroke = Optional.of(started);
            positions.nearest(table.view().well(), press.at(), PRESS_RADIUS).ifPresent(started::enter);
        } else if (input instanceof Input.Drag drag) {
            stroke.ifPresent(current -> current.follow(drag, positions));
        } else if (input instanceof Input.Release release) {
            stroke.ifPresent(current -> current.follow(new Input.Drag(current.pointer, release.at()), positions));
            end(stroke.filter(current -> current.isDrag).isPresent());
        } else if (input instanceof Input.Activate activate) {
            table.view()
                    .well()
                    .at(activate.cell() % grid.columns(), activate.cell() / grid.columns())
                    .or(() -> positions.nearest(
                            table.view().well(), grid.box(activate.cell()).centre(), PRESS_RADIUS))
                    .ifPresent(this::link);
        } else if (input instanceof Input.Typed typed) {
            keys.type(typed.character());
        } else if (input instanceof Input.Cancel) {
            end(true);
        }
    }

    @Override
    public void refused(int seat, AkeomeMove move, Text reason) {
        table.notice(reason);
        table.sound(Sound.REFUSAL);
    }

    private void end(boolean letGo) {
        stroke = Optional.empty();
        if (letGo && !table.view().trace().linked().isEmpty()) {
            table.play(0, new AkeomeMove.LetGo());
        }
    }

    private void link(Ball ball) {
        List<Integer> linked = table.view().trace().linked();
        if (linked.isEmpty() || linked.get(linked.size() - 1) != ball.id()) {
            table.play(0, new AkeomeMove.Link(ball.id()));
        }
    }

    /** One press of the button, until it comes up. */
    private final class Stroke {
        private final Spot start;
        private Spot pointer;
        private boolean isDrag;
        private int lastEntered = -1;

        Stroke(Spot start) {
            this.start = start;
            pointer = start;
        }

        void enter(Ball ball) {
            lastEntered = ball.id();
            link(ball);
        }

        /** Walks the whole way between two events, since a fast drag skips over balls. */
        void follow(Input.Drag drag, BallPositions positions) {
            double cell = WellArt.cellSize(positions.grid());
            int strides = (int) Math.ceil(drag.from().distanceTo(drag.to()) / (cell * STRIDE));
            for (int stride = 1; stride <= strides; stride++) {
                Spot spot = drag.from().toward(drag.to(), (double) stride / strides);
                positions
                        .nearest(table.view().well(), spot, NEXT_BALL_RADIUS)
                        .filter(ball -> ball.id() != lastEntered && catches(ball, positions.distance(ball, spot)))
                        .ifPresent(ball -> {
                            isDrag |= lastEntered >= 0;
                            enter(ball);
                        });
            }
            pointer = drag.to();
            isDrag |= start.distanceTo(pointer) > cell * CLICK_SLACK;
        }

        private boolean catches(Ball ball, double distance) {
            AkeomeView view = table.view();
            List<Ball> linked = view.linkedBalls();
            if (linked.isEmpty()) {
                return view.fits(ball, 0);
            }
            Ball last = linked.get(linked.size() - 1);
            if (linked.contains(ball)
                    || view.fits(ball, linked.size()) && last.place().touches(ball.place())) {
                return true;
            }
            // A ball that falls across the pointer is not the player's doing.
            return distance <= WRONG_BALL_RADIUS && !ball.fell();
        }
    }
}
