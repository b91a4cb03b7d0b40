package org.asobiba.reversi.view.board;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Input;
import org.asobiba.ui.Sound;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.CellCanvas;
import org.eclipse.swt.widgets.Composite;

/** A {@link ReversiBoard} as a control of its own, for a screen that is not a game. */
public final class ReversiCanvas {
    private final CellCanvas canvas;
    private final ReversiBoard board;

    /** Makes one control in the parent, showing the standard start. The name is for screen readers. */
    public ReversiCanvas(Composite parent, Text name, Consumer<Sound> speaker, Screen screen) {
        canvas = new CellCanvas(parent, name, new Cells(screen));
        board = new ReversiBoard(Effects.of(canvas, speaker), Position.START, screen::picked);
    }

    /** The control, its cursor and its tweens. */
    public CellCanvas cells() {
        return canvas;
    }

    /** What is on show. */
    public ReversiBoard board() {
        return board;
    }

    /** {@link ReversiBoard#show}, and repaints. */
    public void show(Position position, List<Square> lastMoves) {
        board.show(position, lastMoves);
        canvas.refresh();
    }

    /** {@link ReversiBoard#jumpTo}, and repaints. */
    public void jumpTo(Position position, List<Square> lastMoves) {
        board.jumpTo(position, lastMoves);
        canvas.refresh();
    }

    /** What the screen around a board adds to it. */
    public interface Screen {
        /** Hears of a square that was clicked or keyed, legal or not. */
        void picked(Square square);

        /** Paints marks that lie under the discs, such as {@link ReversiBoard#paintLegalMoves}. */
        default void paintUnderDiscs(Surface surface, Grid grid, OptionalInt hover) {}

        /** Paints marks that lie over the discs. */
        default void paintOverDiscs(Surface surface, Grid grid, OptionalInt hover) {}

        /** What a screen reader is told of a square after what is on it, such as {@link ReversiTexts#legalIf}. */
        default List<Text> notes(Square square) {
            return List.of();
        }

        /** Hears all input, for keys and drags of its own. */
        default void handle(Input input, Grid grid) {}

        /** {@link CellCanvas.Content#takesKey}. */
        default boolean takesKey(int keyCode, int stateMask) {
            return false;
        }
    }

    private final class Cells implements CellCanvas.Content {
        private final Screen screen;

        Cells(Screen screen) {
            this.screen = screen;
        }

        @Override
        public Grid layout(Box area) {
            return BoardArt.fit(area);
        }

        @Override
        public void paint(Surface surface, Box area, Grid grid, OptionalInt hover) {
            board.paint(
                    surface,
                    grid,
                    () -> screen.paintUnderDiscs(surface, grid, hover),
                    () -> screen.paintOverDiscs(surface, grid, hover));
        }

        @Override
        public Text describe(int cell) {
            return board.describe(Square.of(cell), screen.notes(Square.of(cell)).toArray(Text[]::new));
        }

        @Override
        public void handle(Input input, Grid grid) {
            board.handle(input, grid);
            screen.handle(input, grid);
        }

        @Override
        public boolean takesKey(int keyCode, int stateMask) {
            return screen.takesKey(keyCode, stateMask);
        }
    }
}
