package org.asobiba.akeome.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The animation that follows a word: fireworks and the new year in the sky, and sparks in front of the balls. */
final class CelebrationAnimation {
    private static final List<Tint> FIREWORK_COLOURS = List.of(Tint.YELLOW, Tint.PINK, Tint.CYAN, Tint.ORANGE);
    private static final Duration BANNER = Duration.ofMillis(1900);
    private static final Duration ROLL_DELAY = Duration.ofMillis(200);
    private static final Duration ROLL = Duration.ofMillis(450);

    private final Table<AkeomeMove, AkeomeView> table;
    private final Years years;
    private final List<Effect> sky = new ArrayList<>();
    private final List<Effect> front = new ArrayList<>();
    private Tween banner = Tween.DONE;
    private Tween roll = Tween.DONE;

    CelebrationAnimation(Table<AkeomeMove, AkeomeView> table, Years years) {
        this.table = table;
        this.years = years;
    }

    /** How far the year has rolled over, from 0 to 1. */
    double roll() {
        return roll.eased();
    }

    void begin(AkeomeEvent.WordMade word) {
        banner = table.linger(BANNER);
        roll = table.animate(ROLL_DELAY, ROLL);
        for (Ball ball : word.balls()) {
            add(front, 70 * ball.letter(), 650, (surface, grid, progress) -> {
                Sparks.burst(surface, cellOf(ball, grid), 6, ball.id(), progress);
            });
        }
        int year = years.after(word.years());
        Dice dice = new Dice(year);
        // A new decade gets a bigger show.
        int fireworks = year % 10 == 0 ? 6 : 3;
        for (int index = 0; index < fireworks; index++) {
            double across = 0.21 + 0.29 * (index * 2 % 3);
            double down = 0.2 + dice.nextInt(22) / 100.0;
            Tint colour = FIREWORK_COLOURS.get((year + index) % FIREWORK_COLOURS.size());
            add(sky, 190 * index, 1000, (surface, grid, progress) -> {
                Spot centre = grid.bounds().part(across, down, 0, 0).centre();
                Sparks.firework(surface, centre, grid.bounds().size() * 0.19, colour, progress);
            });
        }
    }

    /** Lets gold balls burst where they were. */
    void scatter(List<Ball> gold, BallFaces faces) {
        for (Ball ball : gold) {
            add(front, 0, 130, (surface, grid, progress) -> {
                Box cell = cellOf(ball, grid);
                double scale = 1 - progress;
                surface.transformed(cell.centre(), scale, scale, 0, () -> BallArt.draw(surface, cell, faces.of(ball)));
            });
            add(front, 0, 480, (surface, grid, progress) -> {
                Sparks.burst(surface, cellOf(ball, grid), 2, ball.id(), progress);
            });
        }
    }

    void paintSky(Surface surface, Grid grid, BallFaces faces) {
        paint(sky, surface, grid);
        if (banner.isDone()) {
            return;
        }
        double progress = banner.progress();
        double opacity = table.reducesMotion() ? 1 : Math.min(progress * 10, (1 - progress) * 5);
        surface.faded(opacity, () -> paintBanner(surface, grid, faces));
    }

    void paintFront(Surface surface, Grid grid) {
        paint(front, surface, grid);
    }

    private void paintBanner(Surface surface, Grid grid, BallFaces faces) {
        double unit = Math.min(grid.bounds().width() / 8, grid.bounds().height() / 10);
        double top = grid.bounds().y() + WellArt.cellSize(grid);
        Box greeting =
                new Box(grid.bounds().x(), top + unit * 0.2, grid.bounds().width(), unit);
        Text answer = Text.of(BallFaces.spelled(faces.answer()));
        surface.write(answer, greeting, Lettering.of(unit * 0.7, Tint.WHITE).bold());
        Lettering figures = Lettering.of(unit * 1.5, BallArt.BRIGHT_GOLD).bold();
        int year = years.after(table.view().years());
        Box line = Box.around(
                greeting.moved(0, unit * 1.25).centre(), YearCounter.width(surface, year, figures), 2 * unit);
        YearCounter.draw(surface, line, figures, year, roll());
    }

    private void add(List<Effect> layer, int delayMillis, int millis, EffectPainter painter) {
        layer.removeIf(effect -> effect.tween().isDone());
        layer.add(new Effect(table.animate(Duration.ofMillis(delayMillis), Duration.ofMillis(millis)), painter));
    }

    private static void paint(List<Effect> layer, Surface surface, Grid grid) {
        for (Effect effect : layer) {
            double progress = effect.tween().progress();
            if (progress > 0 && progress < 1) {
                effect.painter().draw(surface, grid, progress);
            }
        }
    }

    private static Box cellOf(Ball ball, Grid grid) {
        return grid.box(ball.place().column(), ball.place().row());
    }

    @FunctionalInterface
    private interface EffectPainter {
        void draw(Surface surface, Grid grid, double progress);
    }

    private record Effect(Tween tween, EffectPainter painter) {}
}
