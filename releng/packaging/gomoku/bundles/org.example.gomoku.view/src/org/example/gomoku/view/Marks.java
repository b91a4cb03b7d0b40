package org.example.gomoku.view;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Scene;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.Position;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.model.Stone;

/** What lies over the stones: the last move, a warning, a hint, and the line that won. */
final class Marks {
    private static final Duration LINE_DELAY = Duration.ofMillis(150);
    private static final Duration LINE_LENGTH = Duration.ofMillis(450);

    private final Table<Move, PublicState> table;
    private final Assistance assistance;
    private List<Integer> line;
    private Tween lineGrowth = Tween.DONE;

    Marks(Table<Move, PublicState> table, Assistance assistance) {
        this.table = table;
        this.assistance = assistance;
        line = table.view().position().winningLine();
    }

    void paint(Surface surface, Scene<PublicState> scene) {
        Position position = scene.view().position();
        Grid grid = scene.grid();
        if (!line.equals(position.winningLine())) {
            line = position.winningLine();
            lineGrowth = table.animate(LINE_DELAY, LINE_LENGTH);
        }
        if (!line.isEmpty() && lineGrowth.progress() > 0) {
            drawLine(surface, grid.box(line.get(0)), grid.box(line.get(line.size() - 1)), lineGrowth.eased());
        }
        position.lastCell()
                .ifPresent(cell -> surface.stroke(
                        Shape.oval(grid.box(cell).scaled(0.36)),
                        position.toMove() == Stone.WHITE ? Tint.WHITE : Tint.BLACK,
                        grid.box(cell).size() / 14));
        assistance.dangers().forEach(cell -> drawWarning(surface, grid.box(cell)));
        assistance.hint().ifPresent(cell -> drawHint(surface, grid.box(cell)));
    }

    static void drawLine(Surface surface, Box first, Box last, double share) {
        Shape line = Shape.through(List.of(first.centre(), first.centre().toward(last.centre(), share)));
        surface.stroke(line, Tint.BLACK.faded(0.5), first.size() * 0.2);
        surface.stroke(line, Tint.YELLOW, first.size() * 0.14);
    }

    static void drawWarning(Surface surface, Box box) {
        surface.fill(Shape.oval(box.scaled(0.72)), Tint.PURPLE);
        surface.write(
                Text.of("!"), box, Lettering.of(0.56 * box.size(), Tint.WHITE).bold());
    }

    static void drawHint(Surface surface, Box box) {
        surface.fill(Shape.oval(box.scaled(0.8)), Tint.WHITE.faded(0.6));
        surface.stroke(Shape.oval(box.scaled(0.8)), Tint.BLUE, box.size() / 9);
        surface.fill(Shape.oval(box.scaled(0.28)), Tint.BLUE);
    }
}
