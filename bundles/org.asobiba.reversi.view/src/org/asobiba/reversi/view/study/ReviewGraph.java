package org.asobiba.reversi.view.study;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.study.GameReview;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A review as the border between a black and a white area: the more black, the better for Black.
 *
 * @param plot where it lies
 */
record ReviewGraph(Box plot, GameReview review) {
    private static final double MAX_DISCS = 64;

    /** Shows on both areas. */
    private static final Paint GREY = Tint.WHITE.mixed(Tint.BLACK, 0.55);

    /** How many moves lead to the position at a spot. */
    int movesAt(Spot spot) {
        int moves = (int)
                Math.round((spot.x() - plot.x()) / plot.width() * review.line().length());
        return Math.max(0, Math.min(review.line().length(), moves));
    }

    /** The mistake whose mark is nearest to a spot, if that is close. One move is only a few pixels wide. */
    Optional<ReviewedMove> mistakeAt(Spot spot) {
        List<Box> marks = marks();
        return IntStream.range(0, marks.size())
                .boxed()
                .filter(mark -> Math.abs(marks.get(mark).centre().x() - spot.x()) <= markSize() / 2)
                .min(Comparator.comparingDouble(mark -> Math.hypot(
                        marks.get(mark).centre().x() - spot.x(),
                        marks.get(mark).centre().y() - spot.y())))
                .map(review.mistakes()::get);
    }

    /** Paints the review as far as it has come, with a line at the position after so many moves. */
    void paint(Surface surface, int at) {
        List<Double> leads = review.leads();
        List<Spot> curve = IntStream.range(0, leads.size())
                .mapToObj(moves -> new Spot(x(moves), y(leads.get(moves))))
                .toList();
        surface.fill(plot, Tint.SUNKEN);
        paintAreas(surface, plot, curve);
        for (int lead : plot.height() > 80 ? new int[] {-32, -8, 8, 32} : new int[0]) {
            surface.fill(new Box(plot.x(), Math.round(y(lead)), plot.width(), 1), GREY.faded(0.3));
            surface.write(
                    Text.of(Math.abs(lead)),
                    new Box(plot.x() + 3, y(lead) - 12, 20, 12),
                    Lettering.of(10, GREY).left());
        }
        surface.fill(Box.around(plot.centre(), plot.width(), 1), Tint.GOLD);
        surface.stroke(Shape.rounded(plot, 0), Tint.MUTED.faded(0.6), 1);
        if (!review.line().isRoot()) {
            surface.fill(Box.around(new Spot(x(at), plot.centre().y()), 3, plot.height() + 6), Tint.CYAN);
        }
        List<ReviewedMove> mistakes = review.mistakes();
        List<Box> marks = marks();
        for (int index = 0; index < marks.size(); index++) {
            Spot onCurve = curve.get(mistakes.get(index).index());
            surface.stroke(Shape.through(List.of(onCurve, marks.get(index).centre())), Tint.ORANGE, 1);
            surface.fill(Shape.oval(Box.around(onCurve, GraphMarks.DOT, GraphMarks.DOT)), Tint.ORANGE);
        }
        for (int index = 0; index < marks.size(); index++) {
            Box mark = marks.get(index);
            if (mark.width() > GraphMarks.DOT) {
                paintMistake(
                        surface,
                        mark.centre(),
                        mark.width(),
                        mistakes.get(index).worsensResult());
            }
        }
    }

    private List<Box> marks() {
        List<Double> leads = review.leads();
        List<Spot> onCurve = review.mistakes().stream()
                .map(mistake -> new Spot(x(mistake.index()), y(leads.get(mistake.index()))))
                .toList();
        return GraphMarks.spread(onCurve, markSize(), plot);
    }

    /** Paints the graph of an imaginary game, for Help. */
    static void paintExample(Surface surface, Box box) {
        surface.fill(Shape.rounded(box, box.size() * 0.05), Tint.SUNKEN);
        Box plot = box.inset(box.size() * 0.1);
        double[] depths = {0.5, 0.46, 0.52, 0.4, 0.33, 0.3, 0.66, 0.62, 0.7, 0.64, 0.35, 0.27, 0.25};
        List<Spot> curve = IntStream.range(0, depths.length)
                .mapToObj(move -> plot.part((double) move / (depths.length - 1), depths[move], 0, 0)
                        .centre())
                .toList();
        paintAreas(surface, plot, curve);
        surface.fill(Box.around(plot.centre(), plot.width(), 1), Tint.GOLD);
        paintMistake(surface, curve.get(5), box.size() * 0.14, false);
        paintMistake(surface, curve.get(9), box.size() * 0.14, true);
    }

    private static void paintAreas(Surface surface, Box plot, List<Spot> curve) {
        if (curve.size() < 2) {
            return;
        }
        double right = curve.get(curve.size() - 1).x();
        surface.fill(new Box(plot.x(), plot.y(), right - plot.x(), plot.height()), Tint.WHITE.mixed(Tint.BLACK, 0.04));
        surface.fill(
                Shape.through(curve)
                        .lineTo(right, plot.bottom())
                        .lineTo(plot.x(), plot.bottom())
                        .closed(),
                Tint.BLACK);
    }

    private static void paintMistake(Surface surface, Spot spot, double size, boolean changesResult) {
        Box box = Box.around(spot, size, size);
        double radius = size * (changesResult ? 0.15 : 0.5);
        surface.fill(Shape.rounded(box.inset(-1), radius + 1), Tint.WHITE);
        surface.fill(Shape.rounded(box, radius), Tint.ORANGE);
        surface.write(
                Text.of(changesResult ? "??" : "?"),
                box,
                Lettering.of(size * 0.75, Tint.BLACK).bold());
    }

    private double x(int moves) {
        return plot.x() + plot.width() * moves / Math.max(1, review.line().length());
    }

    /** The scale is finer near an even game, where a few discs matter most. */
    private double y(double lead) {
        double rise = Math.copySign(Math.pow(Math.min(1, Math.abs(lead) / MAX_DISCS), 0.65), lead);
        return plot.centre().y() - rise * plot.height() * 0.47;
    }

    private double markSize() {
        return Math.max(12, Math.min(17, plot.width() / 22));
    }
}
