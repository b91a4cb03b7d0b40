package org.asobiba.ui.frame;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The result on a ribbon that passes over the board, with confetti for a win. The side panel keeps it afterwards. */
record ResultBanner(Text headline, boolean festive, Tween tween) implements Drawing {
    static final Duration DELAY = Duration.ofMillis(500);
    static final Duration LENGTH = Duration.ofMillis(2800);

    private static final int SCRAPS = 70;
    private static final double FADE = 0.1;
    private static final List<Tint> COLOURS = List.of(Tint.GOLD, Tint.RED, Tint.CYAN, Tint.PINK, Tint.YELLOW);

    @Override
    public void draw(Surface surface, Box area) {
        double time = tween.progress();
        double presence = Math.min(1, Math.min(time, 1 - time) / FADE);
        if (presence <= 0) {
            return;
        }
        surface.faded(presence, () -> {
            if (festive) {
                confetti(surface, area, time);
            }
            ribbon(surface, area, presence);
        });
    }

    private void ribbon(Surface surface, Box area, double presence) {
        double size = area.size() * 0.065;
        Lettering lettering = Lettering.of(size, Tint.PANEL).bold();
        double width = Math.min(area.width() * 0.94, surface.widthOf(headline, lettering) + 3 * size);
        Box ribbon = Box.around(area.centre(), width, 2.4 * size).moved(0, (1 - presence) * size);
        surface.fill(Shape.rounded(ribbon.inset(-size * 0.12), 2 * size), festive ? Tint.GOLD : Tint.PANEL);
        surface.fill(Shape.rounded(ribbon, 2 * size), Tint.INDIGO);
        surface.write(headline, ribbon.inset(size * 0.6), lettering);
    }

    private static void confetti(Surface surface, Box area, double time) {
        // The same throws in every frame give each scrap a steady path.
        Dice dice = new Dice(1);
        for (int scrap = 0; scrap < SCRAPS; scrap++) {
            double across = dice.nextInt(1000) / 1000.0;
            double speed = 1 + dice.nextInt(1000) / 1000.0;
            double spin = dice.nextInt(360) + 900 * time * (speed - 1.5);
            double down = time * speed - dice.nextInt(600) / 1000.0;
            Spot spot =
                    area.part(across + 0.02 * Math.sin(spin / 30), down, 0, 0).centre();
            Box paper = Box.around(spot, area.size() * 0.028, area.size() * 0.014);
            surface.fill(Shape.rounded(paper, 1).turned(spin, spot), COLOURS.get(scrap % COLOURS.size()));
        }
    }
}
