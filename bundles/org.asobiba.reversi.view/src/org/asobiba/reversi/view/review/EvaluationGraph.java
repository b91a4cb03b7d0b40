package org.asobiba.reversi.view.review;

import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * The review under the board: a line of commentary, and the evaluation as the border between a black and a white area.
 *
 * @param card where it lies
 */
public record EvaluationGraph(Box card) {
    private static final double MAX_DISCS = 64;

    /** The part of an area that the board keeps while the graph shows. */
    public static Box boardRoom(Box area) {
        return new Box(area.x(), area.y(), area.width(), area.height() - height(area) * 1.08);
    }

    /** The graph at the foot of an area. */
    public static EvaluationGraph in(Box area) {
        double height = height(area);
        double width = Math.min(area.width() - 6, boardRoom(area).size() * 1.5);
        return new EvaluationGraph(new Box(area.centre().x() - width / 2, area.bottom() - height, width, height - 4));
    }

    /** The number of moves to which a spot points. It snaps to a mistake nearby, since one move is only a few pixels wide. */
    public int moveAt(Spot spot, GameReview review) {
        Box plot = plot();
        int nearest = (int)
                Math.round((spot.x() - plot.x()) / plot.width() * review.line().length());
        return review.mistakes().stream()
                .map(ReviewedMove::index)
                .filter(move -> Math.abs(x(move, review) - spot.x()) <= textSize() * 0.6)
                .min(Comparator.comparingInt(move -> Math.abs(move - nearest)))
                .orElse(nearest);
    }

    /** Paints the review as far as it has come. */
    public void paint(Surface surface, GameReview review) {
        double text = textSize();
        Box plot = plot();
        surface.card(card, text * 0.7, Tint.PANEL);
        Lettering lettering = Lettering.of(text, Tint.INK);
        Box words = new Box(plot.x(), card.y() + text * 0.4, plot.width(), text * 1.6);
        double taken = surface.widthOf(review.outlook(), lettering.bold()) + text;
        surface.write(review.outlook(), words, lettering.bold().right());
        surface.write(
                review.commentary(),
                new Box(words.x(), words.y(), words.width() - taken, words.height()),
                lettering.left());
        surface.fill(plot, Tint.SUNKEN);
        List<Spot> curve = curve(review);
        paintAreas(surface, plot, curve);
        surface.fill(Box.around(plot.centre(), plot.width(), 1), Tint.GOLD);
        surface.stroke(Shape.rounded(plot, 0), Tint.MUTED.faded(0.6), 1);
        if (review.progress() < 1) {
            surface.fill(new Box(plot.x(), plot.bottom() + 2, plot.width() * review.progress(), 3), Tint.INDIGO);
        }
        surface.fill(
                Box.around(new Spot(x(review.at(), review), plot.centre().y()), 3, plot.height() + 6), Tint.ORANGE);
        review.mistakes().forEach(mistake -> paintMistake(surface, curve.get(mistake.index()), text * 1.15));
    }

    /** Paints the graph of an imaginary game, for Help. */
    public static void paintExample(Surface surface, Box box) {
        surface.fill(Shape.rounded(box, box.size() * 0.05), Tint.SUNKEN);
        Box plot = box.inset(box.size() * 0.1);
        double[] depths = {0.5, 0.46, 0.52, 0.4, 0.33, 0.3, 0.66, 0.62, 0.7, 0.64, 0.35, 0.27, 0.25};
        List<Spot> curve = IntStream.range(0, depths.length)
                .mapToObj(move -> plot.part((double) move / (depths.length - 1), depths[move], 0, 0)
                        .centre())
                .toList();
        paintAreas(surface, plot, curve);
        surface.fill(Box.around(plot.centre(), plot.width(), 1), Tint.GOLD);
        paintMistake(surface, curve.get(5), box.size() * 0.14);
        paintMistake(surface, curve.get(9), box.size() * 0.14);
    }

    private static void paintAreas(Surface surface, Box plot, List<Spot> curve) {
        if (curve.size() < 2) {
            return;
        }
        double right = curve.get(curve.size() - 1).x();
        Shape border = Shape.through(curve);
        surface.fill(new Box(plot.x(), plot.y(), right - plot.x(), plot.height()), Tint.WHITE.mixed(Tint.BLACK, 0.04));
        surface.fill(
                border.lineTo(right, plot.bottom())
                        .lineTo(plot.x(), plot.bottom())
                        .closed(),
                Tint.BLACK);
    }

    private static void paintMistake(Surface surface, Spot spot, double size) {
        Box box = Box.around(spot, size, size);
        surface.fill(Shape.oval(box.inset(-1.5)), Tint.WHITE);
        surface.fill(Shape.oval(box), Tint.RED);
        surface.write(Text.of("?"), box, Lettering.of(size * 0.75, Tint.WHITE).bold());
    }

    private List<Spot> curve(GameReview review) {
        Box plot = plot();
        List<Double> leads = review.leads();
        // The scale is finer near an even game, where a few discs matter most.
        DoubleUnaryOperator rise = lead -> Math.copySign(Math.pow(Math.min(1, Math.abs(lead) / MAX_DISCS), 0.65), lead);
        return IntStream.range(0, leads.size())
                .mapToObj(move -> new Spot(
                        x(move, review),
                        plot.centre().y() - rise.applyAsDouble(leads.get(move)) * plot.height() * 0.47))
                .toList();
    }

    private double x(int moves, GameReview review) {
        return plot().x() + plot().width() * moves / Math.max(1, review.line().length());
    }

    private Box plot() {
        double text = textSize();
        return new Box(
                card.x() + text * 0.8, card.y() + text * 2.3, card.width() - text * 1.6, card.height() - text * 3);
    }

    private double textSize() {
        return Math.max(12, Math.min(20, card.height() * 0.105));
    }

    private static double height(Box area) {
        return Math.max(92, Math.min(220, area.height() * 0.23));
    }
}
