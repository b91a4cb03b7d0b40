package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.util.Locale;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.GameClock;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The two clocks: on either side of the board where there is room, and otherwise under it. Black's is on the left. */
final class ClockFaces {
    /** A face's width over its height. */
    private static final double ASPECT = 3.2;

    /** A face's height, as a share of the room for the board. */
    private static final double HEIGHT = 0.09;

    private ClockFaces() {}

    /** What the clocks leave of an area. */
    static Box boardRoom(Box area) {
        return fitBeside(area)
                ? area
                : new Box(area.x(), area.y(), area.width(), area.height() - 1.2 * HEIGHT * area.size());
    }

    /** Whole minutes and seconds, rounded up so that 0:00 means out of time. */
    static Text reading(Duration left) {
        long seconds = left.plusMillis(999).toSeconds();
        return Text.of(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
    }

    /** Paints nothing for a game that has no clock. */
    static void paint(Surface surface, Box area, Box outline, ClassicBoard board) {
        board.clock().ifPresent(clock -> {
            for (DiscColour colour : DiscColour.values()) {
                boolean running = !board.isOver() && board.position().toMove() == colour;
                paintFace(
                        surface,
                        place(area, outline, colour == DiscColour.BLACK ? -1 : 1),
                        colour,
                        clock.now().of(colour),
                        running);
            }
        });
    }

    private static boolean fitBeside(Box area) {
        return area.width() >= area.height() * (1 + 2 * HEIGHT * (ASPECT + 0.4));
    }

    private static Box place(Box area, Box outline, int side) {
        double height = HEIGHT * area.size();
        double width = ASPECT * height;
        Spot middle = outline.centre();
        Spot centre = fitBeside(area)
                ? new Spot(middle.x() + side * (outline.width() / 2 + width / 2 + 0.3 * height), middle.y())
                : new Spot(middle.x() + side * (outline.width() - width) / 2, outline.bottom() + 0.7 * height);
        return Box.around(centre, width, height);
    }

    private static void paintFace(Surface surface, Box box, DiscColour colour, Duration left, boolean running) {
        boolean low = left.compareTo(GameClock.WARNING) <= 0;
        double height = box.height();
        Shape face = Shape.rounded(box, height / 4);
        surface.fill(face, low ? Tint.YELLOW : running ? Tint.INDIGO : Tint.PANEL);
        surface.stroke(face, running ? Tint.INDIGO : Tint.LINE, running ? 3 : 1);
        DiscArt.badge(colour).draw(surface, new Box(box.x(), box.y(), height, height).scaled(0.7));
        Lettering digits = Lettering.of(height * 0.62, low ? Tint.BLACK : running ? Tint.PANEL : Tint.INK)
                .bold();
        surface.write(
                reading(left), new Box(box.x() + height, box.y(), box.width() - 1.2 * height, height), digits.right());
    }
}
