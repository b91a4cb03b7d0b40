package org.asobiba.akeome.view;

import java.util.List;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Timers;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The side panel's cards: the year, the word with how much of it is traced, and the wait for the next wave. */
final class SideCards {
    private static final Messages MESSAGES = Messages.beside(SideCards.class);

    private final Table<AkeomeMove, AkeomeView> table;
    private final BallFaces faces;
    private final Years years;
    private final CelebrationAnimation celebration;

    SideCards(Table<AkeomeMove, AkeomeView> table, BallFaces faces, Years years, CelebrationAnimation celebration) {
        this.years = years;
        this.table = table;
        this.faces = faces;
        this.celebration = celebration;
    }

    List<ScoreCard> of(AkeomeView view) {
        ScoreCard year = ScoreCard.of(MESSAGES.text("card.year"), Text.of(years.after(view.years())))
                .withArt((surface, box) -> paintYear(surface, box, view));
        ScoreCard word = ScoreCard.of(MESSAGES.text("card.word"), Text.of(BallFaces.spelled(faces.word())))
                .withArt((surface, box) -> paintWord(surface, box, view));
        if (view.over()) {
            return List.of(year, word);
        }
        Timers timers = view.timers();
        double left = timers.untilWave() - (table.reducesMotion() ? 0 : table.tickFraction());
        ScoreCard wave =
                ScoreCard.of(MESSAGES.text("card.wave"), Text.NONE).withMeter(1 - left / timers.waveInterval());
        return List.of(year, word, wave);
    }

    private void paintYear(Surface surface, Box box, AkeomeView view) {
        Lettering figures = Lettering.of(Math.min(box.height() * 1.05, box.width() * 0.25), Tint.INDIGO)
                .bold();
        YearCounter.draw(surface, box, figures, years.after(view.years()), celebration.roll());
        double taken = YearCounter.width(surface, years.after(view.years()), figures) + figures.size() * 0.15;
        table.best().stream()
                .filter(best -> best > 0 && !table.isForSmallChild())
                .forEach(best -> {
                    Text words = view.years() > best
                            ? MESSAGES.text("card.new-best")
                            : MESSAGES.text("card.best", Text.of(years.after(best)));
                    Box rest = new Box(
                            box.x() + taken, box.y() + box.height() * 0.4, box.width() - taken, box.height() * 0.6);
                    surface.write(
                            words,
                            rest,
                            Lettering.of(figures.size() * 0.36, Tint.MUTED).right());
                });
    }

    /** While a word is under way, the letters still to come are smaller and pale. */
    private void paintWord(Surface surface, Box box, AkeomeView view) {
        faces.fitTo(surface::canWrite);
        int traced = view.trace().linked().size();
        List<BallFace> word = faces.word();
        Grid row = Grid.fit(box, word.size(), 1, 1, 0.06);
        for (int position = 0; position < word.size(); position++) {
            Box cell = row.box(position);
            BallFace face = word.get(position);
            if (position < traced) {
                surface.fill(Shape.oval(cell), Tint.GOLD);
                BallArt.draw(surface, cell.scaled(0.92), face);
            } else if (position == traced || traced == 0) {
                BallArt.draw(surface, cell, face);
            } else {
                BallArt.draw(surface, cell.scaled(0.8), face);
                surface.fill(Shape.oval(cell.scaled(0.84)), Tint.PANEL.faded(0.5));
            }
        }
    }
}
