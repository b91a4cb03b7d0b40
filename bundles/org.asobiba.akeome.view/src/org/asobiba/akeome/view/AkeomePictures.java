package org.asobiba.akeome.view;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.Ball;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The pictures on the tile and in help. */
final class AkeomePictures {
    private static final int COLUMNS = 5;

    private AkeomePictures() {}

    static void tile(Surface surface, Box box) {
        night(surface, box);
        Box area = box.fit(2);
        surface.fill(Shape.circle(area.part(0.57, 0.25, 0, 0).centre(), area.height() * 0.15), Tint.RED);
        Box mountain = area.part(0.05, 0.2, 0.9, 0.8);
        WellArt.fuji(surface, mountain, 0.85);
        Sparks.firework(surface, area.part(0.84, 0.26, 0, 0).centre(), area.height() * 0.2, Tint.YELLOW, 0.55);
        Sparks.firework(surface, area.part(0.19, 0.22, 0, 0).centre(), area.height() * 0.16, Tint.PINK, 0.55);
        double size = Math.floor(area.height() * 0.36);
        List<Box> cells = IntStream.range(0, 4)
                .mapToObj(at -> area.part(0.17 + 0.22 * at, at % 3 == 0 ? 0.62 : 0.74, 0, 0))
                .map(point -> Box.around(point.centre(), size, size))
                .toList();
        tie(surface, cells, BallFaces.usual(surface).word());
    }

    static void tracing(Surface surface, Box box) {
        Grid grid = board(surface, box, "..3..", "4.2.4", "31431");
        List<Box> cells = List.of(grid.box(1, 2), grid.box(2, 1), grid.box(3, 2), grid.box(4, 1));
        tie(surface, cells, BallFaces.usual(surface).word());
        TraceArt.arrows(surface, cells);
    }

    static void celebration(Surface surface, Box box) {
        Grid grid = board(surface, box, ".abcd", "*****", "*****");
        for (int column = 1; column < COLUMNS; column++) {
            Sparks.sparkle(
                    surface,
                    grid.box(column - 0.42, -0.36).centre(),
                    grid.box(0).size() * 0.4,
                    Tint.WHITE);
        }
    }

    static void danger(Surface surface, Box box) {
        Grid grid = board(surface, box);
        WellArt.alarm(surface, grid, 1, 1);
        WellArt.alarm(surface, grid, 3, 1);
        WellArt.topLine(surface, grid);
        balls(surface, grid, "...1.", ".2.4.", "34132");
    }

    static void keys(Surface surface, Box box) {
        night(surface, box);
        Grid pad = Grid.fit(box.scaled(0.84), 3, 3, 1, 0.3);
        for (int cell = 0; cell < pad.cells(); cell++) {
            Box key = pad.box(cell);
            if (cell == pad.cells() / 2) {
                tie(surface, List.of(key), BallFaces.usual(surface).word());
            } else {
                surface.fill(Shape.rounded(key, key.size() * 0.18), Tint.WHITE.mixed(Tint.NIGHT, 0.08));
                Text name = Text.of(Character.toUpperCase(TraceKeys.LETTER_PAD.charAt(cell)));
                surface.write(
                        name, key, Lettering.of(key.size() * 0.55, Tint.BLACK).bold());
                TraceArt.arrow(surface, pad.box(pad.cells() / 2), key);
            }
        }
    }

    private static void night(Surface surface, Box box) {
        WellArt.sky(surface, Shape.rounded(box, box.size() * 0.06), box);
    }

    private static Grid board(Surface surface, Box box, String... rows) {
        night(surface, box);
        Grid grid = Grid.fit(box.scaled(0.92), COLUMNS, 3, 1, 0);
        balls(surface, grid, rows);
        return grid;
    }

    /** A digit is a letter of the word, a to d are the answer, and a star is 祝. */
    private static void balls(Surface surface, Grid grid, String... rows) {
        BallFaces faces = BallFaces.usual(surface);
        String cells = String.join("", rows);
        for (int cell = 0; cell < cells.length(); cell++) {
            char mark = cells.charAt(cell);
            if (mark == '*') {
                BallArt.draw(surface, grid.box(cell), faces.of(Ball.Kind.BLESSING, 0));
            } else if (mark != '.') {
                BallFace face = Character.isDigit(mark)
                        ? faces.letter(mark - '1')
                        : faces.answer().get(mark - 'a');
                BallArt.draw(surface, grid.box(cell), face);
            }
        }
    }

    private static void tie(Surface surface, List<Box> cells, List<BallFace> word) {
        TraceArt.draw(surface, cells, BallArt.BRIGHT_GOLD);
        for (int position = 0; position < cells.size(); position++) {
            BallArt.draw(surface, cells.get(position), word.get(position));
        }
    }
}
