package org.asobiba.app.statistics;

import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Result;
import org.asobiba.storage.Verdict;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Stands in for the chart in a game with no score: a mark for each of the latest games, oldest first. */
record LatestResults(List<Result> results, double em) implements Drawing {
    private static final Messages MESSAGES = Messages.beside(LatestResults.class);
    private static final int COLUMNS = 10;
    private static final int ROWS = 2;

    @Override
    public void draw(Surface surface, Box box) {
        surface.card(box.inset(3), 0.7 * em, Tint.PANEL);
        Box inside = box.inset(em);
        surface.write(
                MESSAGES.text("latest-games"),
                new Box(inside.x(), inside.y(), inside.width(), 1.5 * em),
                Lettering.of(em, Tint.INK).bold().left());
        double side = Math.min(inside.width() / COLUMNS, Math.max(em, (inside.height() - 2 * em) / ROWS - em));
        List<Verdict> verdicts = shown();
        for (int index = 0; index < verdicts.size(); index++) {
            int row = index / COLUMNS;
            Box place =
                    new Box(inside.x() + index % COLUMNS * side, inside.y() + 2 * em + row * (side + em), side, side);
            Verdict verdict = verdicts.get(index);
            surface.fill(Shape.oval(place.scaled(0.8)), verdict == Verdict.WON ? Tint.INDIGO : Tint.SUNKEN);
            if (verdict == Verdict.WON) {
                Icon.CROWN.in(Tint.PANEL).draw(surface, place.scaled(0.5));
            } else if (verdict == Verdict.DRAWN) {
                surface.write(
                        Text.of("="), place, Lettering.of(side / 2, Tint.INK).bold());
            }
            surface.write(
                    verdict.label(),
                    new Box(place.x(), place.bottom() - 0.2 * em, side, em),
                    Lettering.of(0.8 * em, Tint.MUTED));
        }
    }

    Text description() {
        return Text.join(
                ": ",
                List.of(
                        MESSAGES.text("latest-games"),
                        ResultFormatter.listed(
                                shown().stream().map(Verdict::label).toList())));
    }

    private List<Verdict> shown() {
        return results.stream()
                .skip(Math.max(0, results.size() - COLUMNS * ROWS))
                .map(Result::verdict)
                .toList();
    }
}
