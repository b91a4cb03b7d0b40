package org.example.lightsout.view;

import static org.example.lightsout.view.LightsOutView.MESSAGES;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.InputMapper;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.example.lightsout.model.Lanterns;

/** Draws the lanterns, and puts them into words for the side panel and screen readers. */
record LanternBoard(Table<Integer, Lanterns> table, Map<Integer, Tween> fades)
        implements Painter<Lanterns, Integer>, Describer<Lanterns, Integer> {
    static Board<Integer, Lanterns, Integer> of(Table<Integer, Lanterns> table) {
        LanternBoard board = new LanternBoard(table, new HashMap<>());
        return new Board<>(board, InputMapper.picking(cell -> table.play(0, cell)), board);
    }

    @Override
    public Grid layout(Lanterns view, Box area) {
        return Grid.fit(area.scaled(0.9), view.size(), view.size(), 1, 0.02);
    }

    @Override
    public void animate(Integer pressed) {
        Tween fade = table.animate(Duration.ZERO, Duration.ofMillis(250));
        table.view().reach(pressed).forEach(cell -> fades.put(cell, fade));
    }

    @Override
    public void paint(Surface surface, Scene<Lanterns> scene) {
        surface.card(scene.grid().bounds().scaled(1.06), 16, Tint.NIGHT);
        Lanterns view = scene.view();
        for (int cell : view.cells()) {
            Box box = scene.grid().box(cell);
            if (scene.hover().stream().anyMatch(pressed -> view.reach(pressed).contains(cell))) {
                surface.fill(Shape.rounded(box, 12), Tint.WHITE.faded(0.08));
            }
            double done = fades.getOrDefault(cell, Tween.DONE).eased();
            lantern(surface, box, false);
            surface.faded(view.lit().get(cell) ? done : 1 - done, () -> lantern(surface, box, true));
        }
    }

    static void lantern(Surface target, Box place, boolean lit) {
        target.sprite(lit ? "lit lantern" : "dark lantern", place, (surface, box) -> {
            for (double glow = 0.98; lit && glow > 0.7; glow -= 0.02) {
                surface.fill(Shape.oval(box.scaled(glow)), Tint.ORANGE.faded(0.03));
            }
            Shape frame = Shape.rounded(box.part(0.36, 0.12, 0.28, 0.76), box.size() / 30);
            surface.fill(frame, Tint.GOLD.mixed(Tint.BLACK, lit ? 0 : 0.6));
            Box paper = box.part(0.16, 0.18, 0.68, 0.64);
            surface.ball(paper, lit ? Tint.ORANGE : Tint.NIGHT.mixed(Tint.BLUE, 0.4), lit ? 0.9 : 0.08);
            for (double rib : new double[] {0.3, 0.7}) {
                surface.stroke(Shape.oval(paper.part(0.5 - rib / 2, 0, rib, 1)), Tint.BLACK.faded(0.2), 1);
            }
        });
    }

    @Override
    public Text cell(Lanterns view, int cell) {
        return Describer.place(cell, view.size(), MESSAGES.text(view.lit().get(cell) ? "lit" : "dark"));
    }

    @Override
    public Text status(Lanterns view) {
        return MESSAGES.text("status", view.litCount());
    }

    @Override
    public List<ScoreCard> cards(Lanterns view) {
        return List.of(ScoreCard.of(MESSAGES.text("presses"), Text.of(view.presses())));
    }

    @Override
    public Optional<Sound> sound(Integer pressed) {
        return Optional.of(Sound.FLIP);
    }
}
