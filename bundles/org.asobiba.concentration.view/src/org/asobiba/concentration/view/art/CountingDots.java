package org.asobiba.concentration.view.art;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;

/** From 1 to 20 dots: one die's face up to six, and above that dice of five and one for the rest. */
record CountingDots(int count) implements Drawing {
    private static final Colour DOT = new Colour(0x22406B, 1);
    private static final Colour DIE = new Colour(0xFFF3D0, 1);
    private static final Colour EDGE = new Colour(0xC9992E, 1);

    /** The places of each face's dots, on a grid of three by three that is numbered in reading order. */
    private static final int[][] FACES = {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};

    @Override
    public void draw(Surface surface, Box box) {
        List<Integer> dice = dice();
        int columns = dice.size() > 2 || box.width() > box.height() ? Math.min(2, dice.size()) : 1;
        int rows = (dice.size() + columns - 1) / columns;
        Box all = box.fit((double) columns / rows);
        double side = all.width() / columns;
        for (int die = 0; die < dice.size(); die++) {
            int row = die / columns;
            Box cell = new Box(all.x() + die % columns * side, all.y() + row * side, side, side);
            drawDie(surface, cell.scaled(0.9), dice.get(die));
        }
    }

    private List<Integer> dice() {
        if (count <= FACES.length) {
            return List.of(count);
        }
        List<Integer> dice = new ArrayList<>();
        for (int left = count; left > 0; left -= 5) {
            dice.add(Math.min(5, left));
        }
        return dice;
    }

    private static void drawDie(Surface surface, Box box, int dots) {
        Shape outline = Shape.rounded(box, box.size() * 0.16);
        surface.fill(outline, DIE);
        surface.stroke(outline, EDGE, box.size() * 0.03);
        for (int place : FACES[dots - 1]) {
            int row = place / 3;
            Spot centre = box.part(0.235 + 0.265 * (place % 3), 0.235 + 0.265 * row, 0, 0)
                    .centre();
            surface.fill(Shape.circle(centre, box.size() * 0.115), DOT);
        }
    }
}
