package org.asobiba.reversi.view.board;

import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The pictures for what is chosen before a game of either kind. */
final class ChoicePictures {
    private static final Diagram WITH_DOTS = new Diagram("-.-- .OX- -XO. --.-");
    private static final Diagram WITHOUT_DOTS = new Diagram("---- -OX- -XO- ----");

    private ChoicePictures() {}

    static Drawing markers(boolean shown) {
        return shown ? ChoicePictures::paintWithDots : WITHOUT_DOTS;
    }

    static Drawing step(LevelEmblem emblem, int number) {
        return (surface, box) -> paintStep(surface, box, emblem, number);
    }

    /** The board's own dots would be specks in so small a picture. */
    private static void paintWithDots(Surface surface, Box box) {
        WITH_DOTS.draw(surface, box);
        Grid grid = WITH_DOTS.grid(box);
        String cells = WITH_DOTS.signs().replace(" ", "");
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '.')
                .forEach(cell -> surface.fill(Shape.oval(grid.box(cell).scaled(0.45)), Tint.YELLOW));
    }

    /** The emblem, over as many dots as its place on the ladder. */
    private static void paintStep(Surface surface, Box box, LevelEmblem emblem, int dots) {
        surface.fill(Shape.rounded(box, box.size() * 0.1), emblem.sky());
        emblem.draw(surface, box.part(0, 0.05, 1, 0.77).fit(1));
        Paint ink = emblem.sky() == Tint.NIGHT ? Tint.WHITE : Tint.NIGHT;
        for (int dot = 0; dot < dots; dot++) {
            Spot centre =
                    box.part(0.5 + 0.09 * (dot - (dots - 1) / 2.0), 0.9, 0, 0).centre();
            surface.fill(Shape.circle(centre, box.width() * 0.028), ink);
        }
    }
}
