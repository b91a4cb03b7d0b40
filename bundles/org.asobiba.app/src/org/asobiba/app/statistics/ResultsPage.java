package org.asobiba.app.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Result;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Verdict;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The figures, the chart and the best results of one table. Its words are labels, which a screen reader can read. */
record ResultsPage(StatisticsTable table, ResultFormatter formatter) {
    private static final Messages MESSAGES = Messages.beside(ResultsPage.class);
    private static final int BESTS = 4;

    void fill(Composite page) {
        int space = Widgets.ems(page, 0.7);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(space, space).applyTo(page);

        Map<String, Text> figures = figures();
        Composite row = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(figures.size())
                .spacing(space, 0)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).span(2, 1).applyTo(row);
        figures.forEach((key, value) -> addFigure(row, MESSAGES.text(key), value));

        if (!formatter.hasScore()) {
            LatestResults latest =
                    new LatestResults(table.results(), Theme.of(page).em());
            Canvas picture = Widgets.picture(page, latest);
            Widgets.name(picture, latest::description);
            GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(picture);
            return;
        }
        ProgressChart chart = new ProgressChart(table, formatter, Theme.of(page).em());
        Canvas canvas = Widgets.picture(page, chart);
        Widgets.name(canvas, chart::description);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        addBests(page);
    }

    private Map<String, Text> figures() {
        Map<String, Text> figures = new LinkedHashMap<>();
        figures.put("played", MESSAGES.text("number", table.played()));
        if (tellsOfWinning()) {
            int won = table.count(Verdict.WON);
            figures.put("won", MESSAGES.text("share", won, (double) won / table.played()));
            if (table.count(Verdict.DRAWN) > 0) {
                figures.put("drawn", MESSAGES.text("number", table.count(Verdict.DRAWN)));
            }
            figures.put("streak", MESSAGES.text("number", table.streak()));
            figures.put("longest-streak", MESSAGES.text("number", table.longestStreak()));
        } else if (formatter.hasScore()) {
            double mean =
                    table.results().stream().mapToInt(Result::score).average().orElse(0);
            figures.put("latest", score(table.results().get(table.played() - 1).score()));
            figures.put("average", score((int) Math.round(mean)));
        }
        return figures;
    }

    /** Not where nobody wins, nor in a game for one that always ends well. */
    private boolean tellsOfWinning() {
        boolean alone = formatter.isForOne(table.variant());
        return table.count(Verdict.PLAYED) < table.played() && !(alone && table.count(Verdict.WON) == table.played());
    }

    private static void addFigure(Composite row, Text caption, Text value) {
        Composite card = card(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(card);
        Widgets.note(card, caption);
        Style.of(Widgets.label(card, value)).type(1.6, true, Tint.INDIGO);
    }

    private void addBests(Composite page) {
        Composite card = card(page);
        GridDataFactory.fillDefaults().hint(Widgets.ems(page, 12), SWT.DEFAULT).applyTo(card);
        Style.of(Widgets.label(card, MESSAGES.text("bests"))).type(1, true, Tint.INK);
        List<Result> bests = table.bests(BESTS);
        for (int place = 0; place < bests.size(); place++) {
            Result result = bests.get(place);
            Label score = Widgets.label(card, MESSAGES.text("place", place + 1, score(result.score())));
            Style.of(score).type(1, place == 0, place == 0 ? Tint.INDIGO : Tint.INK);
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .indent(0, Widgets.ems(card, 0.45))
                    .applyTo(score);
            Widgets.note(card, ResultFormatter.date(result.when()));
        }
    }

    private static Composite card(Composite parent) {
        Composite card = new Composite(parent, SWT.NONE);
        Style.of(card).ground(Tint.PANEL);
        Theme theme = Theme.of(card);
        theme.paint(card, (surface, box) -> {
            surface.fill(box, Tint.PAPER);
            surface.card(box.inset(3), theme.em() * 0.7, Tint.PANEL);
        });
        GridLayoutFactory.fillDefaults()
                .margins(theme.ems(1.1), theme.ems(0.8))
                .spacing(0, 0)
                .applyTo(card);
        return card;
    }

    private Text score(int score) {
        return formatter.score(table.variant(), score);
    }
}
