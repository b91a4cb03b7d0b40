package org.asobiba.app.statistics;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Result;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Verdict;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The latest scores of a table, from left to right. Each verdict has its own mark, and the best is a line across. */
record ProgressChart(StatisticsTable table, ResultFormatter formatter, double em) implements Drawing {
    private static final Messages MESSAGES = Messages.beside(ProgressChart.class);
    private static final int MAX_SHOWN = 50;

    List<Result> shown() {
        return table.results().subList(Math.max(0, table.played() - MAX_SHOWN), table.played());
    }

    /** What the chart says, for a screen reader. */
    Text description() {
        List<Text> scores =
                shown().stream().map(result -> label(result.score())).toList();
        return MESSAGES.text("chart.description", Text.join(", ", scores));
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.card(box.inset(3), 0.7 * em, Tint.PANEL);
        Lettering small = Lettering.of(0.85 * em, Tint.MUTED);
        List<Result> bests = table.bests(1);
        IntSummaryStatistics scores = Stream.concat(shown().stream(), bests.stream())
                .mapToInt(Result::score)
                .summaryStatistics();
        // A level line sits in the middle, unless that would bring in a score below zero.
        int room = scores.getMin() == scores.getMax() && scores.getMin() > 0 ? 1 : 0;
        Axis axis = Axis.spanning(scores.getMin() - room, scores.getMax() + room);
        double margin = axis.marks().stream()
                .mapToDouble(mark -> surface.widthOf(label(mark), small))
                .max()
                .orElse(0);
        Box plot = new Box(
                box.x() + margin + 1.7 * em, box.y() + 3 * em, box.width() - margin - 3 * em, box.height() - 5.8 * em);
        for (long mark : axis.marks()) {
            double y = height(plot, axis, mark);
            surface.fill(new Box(plot.x(), Math.round(y), plot.width(), 1), Tint.LINE);
            surface.write(label(mark), new Box(box.x() + em, y - em, margin + 2, 2 * em), small.right());
        }
        for (Result best : bests) {
            surface.fill(
                    new Box(plot.x(), Math.round(height(plot, axis, best.score())) - 1, plot.width(), 3), Tint.GOLD);
        }
        drawScores(surface, plot, axis);
        drawKey(surface, new Box(plot.x(), box.y() + 0.6 * em, plot.width(), 1.6 * em), small);
        Box dates = new Box(plot.x(), plot.bottom() + 0.6 * em, plot.width(), 1.6 * em);
        surface.write(ResultFormatter.date(shown().get(0).when()), dates, shown().size() == 1 ? small : small.left());
        if (shown().size() > 1) {
            surface.write(ResultFormatter.date(shown().get(shown().size() - 1).when()), dates, small.right());
        }
    }

    private void drawScores(Surface surface, Box plot, Axis axis) {
        List<Result> results = shown();
        double pitch = plot.width() / results.size();
        List<Spot> spots = IntStream.range(0, results.size())
                .mapToObj(index -> new Spot(
                        plot.x() + (index + 0.5) * pitch,
                        height(plot, axis, results.get(index).score())))
                .toList();
        surface.stroke(Shape.through(spots), Tint.INDIGO.faded(0.45), 0.12 * em);
        for (int index = 0; index < spots.size(); index++) {
            drawDot(
                    surface,
                    spots.get(index),
                    Math.min(0.32 * em, 0.48 * pitch),
                    results.get(index).verdict());
        }
    }

    private void drawKey(Surface surface, Box row, Lettering small) {
        surface.write(
                MESSAGES.text(table.lowScoreIsBest() ? "chart.low-is-best" : "chart.high-is-best"), row, small.left());
        Text best = MESSAGES.text("chart.best");
        double left = row.right() - surface.widthOf(best, small);
        surface.write(best, row, small.right());
        surface.fill(new Box(left - 1.6 * em, Math.round(row.centre().y()) - 1, 1.2 * em, 3), Tint.GOLD);
        left -= 1.6 * em;
        Set<Verdict> verdicts = shown().stream().map(Result::verdict).collect(Collectors.toSet());
        for (Verdict verdict : List.of(Verdict.LOST, Verdict.DRAWN, Verdict.WON)) {
            if (verdicts.size() > 1 && verdicts.contains(verdict)) {
                Box before = new Box(row.x(), row.y(), left - 0.8 * em - row.x(), row.height());
                surface.write(verdict.label(), before, small.right());
                left = before.right() - surface.widthOf(verdict.label(), small) - em;
                drawDot(surface, new Spot(left + 0.35 * em, row.centre().y()), 0.32 * em, verdict);
            }
        }
    }

    private static void drawDot(Surface surface, Spot centre, double radius, Verdict verdict) {
        switch (verdict) {
            case WON, PLAYED -> surface.fill(Shape.circle(centre, radius), Tint.INDIGO);
            case DRAWN ->
                surface.fill(
                        Shape.rounded(Box.around(centre, 1.6 * radius, 1.6 * radius), 0)
                                .turned(45, centre),
                        Tint.MUTED);
            case LOST -> {
                surface.fill(Shape.circle(centre, radius), Tint.MUTED);
                surface.fill(Shape.circle(centre, 0.6 * radius), Tint.PANEL);
            }
        }
    }

    private Text label(long score) {
        return formatter.score(table.variant(), (int) score);
    }

    private static double height(Box plot, Axis axis, long score) {
        return plot.bottom() - axis.place(score) * plot.height();
    }
}
