package org.asobiba.app.tests.akeome;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Canvas;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@org.junit.jupiter.api.extension.ExtendWith(InApp.class)
class GreyscaleTest {
    /** A step in grey, out of 255, that nobody could miss. */
    private static final int PLAIN_STEP = 64;

    @ParameterizedTest
    @CsvSource({"LIGHT, false", "DARK, true", "HIGH_CONTRAST, false"})
    void everyTwoBallsDifferPlainlyWithoutColour(Palette palette, boolean latin, App app) {
        app.run(() -> Theme.of(app.display()).change(palette, true));
        GameDriver game = Wells.open(app, ".123456.", "word=あけおめこと", "answer=", "latin-letters=" + latin);
        List<int[]> balls = app.get(() -> greys(game));

        for (int first = 0; first < balls.size(); first++) {
            for (int second = 0; second < first; second++) {
                assertThat(shareThatDiffers(balls.get(first), balls.get(second)))
                        .as("balls %d and %d", second + 1, first + 1)
                        .isGreaterThan(0.05);
            }
        }
    }

    private static double shareThatDiffers(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                        .filter(pixel -> Math.abs(one[pixel] - other[pixel]) >= PLAIN_STEP)
                        .count()
                / (double) one.length;
    }

    /** The pixels of each ball's cell, as the board paints them. */
    private static List<int[]> greys(GameDriver game) {
        Canvas board = game.controller().frame().board().control();
        Image image = new Image(board.getDisplay(), board.getSize().x, board.getSize().y);
        GC gc = new GC(image);
        board.print(gc);
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        return IntStream.rangeClosed(1, 6)
                .mapToObj(column -> grey(pixels, game.grid().box(Wells.at(column, 9))))
                .toList();
    }

    private static int[] grey(ImageData pixels, Box cell) {
        int size = (int) cell.size();
        return IntStream.range(0, size * size)
                .map(index -> pixels.getPixel((int) cell.x() + index % size, (int) cell.y() + index / size))
                .mapToObj(pixels.palette::getRGB)
                .mapToInt(rgb -> (299 * rgb.red + 587 * rgb.green + 114 * rgb.blue) / 1000)
                .toArray();
    }
}
