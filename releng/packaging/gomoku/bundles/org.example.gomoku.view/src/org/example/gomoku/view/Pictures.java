package org.example.gomoku.view;

import java.time.Duration;
import java.util.List;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Tint;

/** The pictures by which a child who cannot read chooses a level, a board and a clock. */
final class Pictures {
    private static final double LARGEST_SIZE = 15;
    /** A whole turn of the clock's face. */
    private static final Duration LONGEST_TIME = Duration.ofMinutes(12);

    private static final ArtFile LEVELS = ArtFile.beside(Pictures.class, "levels.art");

    private Pictures() {}

    static Drawing level(int strength) {
        return LEVELS.drawing(Integer.toString(strength));
    }

    /** A board with every other line, as large as its size suggests. */
    static Drawing size(int size) {
        return (surface, box) -> {
            Box board = box.fit(1).scaled(Math.min(1, size / LARGEST_SIZE));
            surface.fill(Shape.rounded(board, board.size() / 15), BoardArt.WOOD);
            BoardArt.drawLines(surface, new Grid(board, size / 2 + 1, size / 2 + 1, 0));
        };
    }

    /** A kitchen timer, which is struck through if there is no clock. */
    static Drawing clock(Duration time) {
        return (surface, box) -> {
            Box face = box.fit(1).scaled(0.8);
            Spot top = face.part(0.5, 0.08, 0, 0).centre();
            double degrees = 360.0 * time.toSeconds() / LONGEST_TIME.toSeconds();
            Shape slice = Shape.from(50, 50);
            for (double angle = 0; angle <= degrees; angle += 3) {
                slice = slice.lineTo(
                        50 + 42 * Math.sin(Math.toRadians(angle)), 50 - 42 * Math.cos(Math.toRadians(angle)));
            }
            surface.fill(Shape.oval(face), Tint.WHITE);
            surface.fill(slice.closed().fitted(face), Tint.ORANGE);
            Tint rim = time.isZero() ? Tint.MUTED : Tint.INDIGO;
            surface.stroke(Shape.oval(face), rim, face.size() / 14);
            surface.stroke(Shape.through(List.of(face.centre(), top)), Tint.BLACK, face.size() / 18);
            if (time.isZero()) {
                surface.stroke(Shape.from(0, 100).lineTo(100, 0).fitted(face), rim, face.size() / 10);
            }
        };
    }
}
