package org.asobiba.ui.widgets;

import java.time.Duration;
import java.util.OptionalInt;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Input;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.frame.Animator;
import org.asobiba.ui.frame.BoardCanvas;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * A board outside a game, such as a lesson's. Like a game's, it has the keyboard's cursor, a cell for screen readers, one
 * stream of input, and frames while something moves.
 */
public final class CellCanvas {
    private final BoardCanvas board;
    private final Animator animator;

    /** Makes one control in the parent. The name is for screen readers. */
    public CellCanvas(Composite parent, Text name, Content content) {
        board = new BoardCanvas(parent, name, content);
        animator = new Animator(parent.getDisplay(), tweening -> {
            board.refresh();
            return false;
        });
        control().addListener(SWT.Dispose, event -> animator.stop());
    }

    /** The control, to be laid out or given the focus. */
    public Control control() {
        return board.control();
    }

    /** Repaints what has changed, and tells screen readers. This happens by itself after each piece of input. */
    public void refresh() {
        board.refresh();
    }

    /** Puts the keyboard's cursor on a cell. */
    public void moveCursor(int cell) {
        board.moveCursor(cell);
    }

    /** Starts a movement, and keeps frames coming until it ends. With reduced motion it is over at once. */
    public Tween animate(Duration delay, Duration length) {
        return reducesMotion() ? Tween.DONE : animator.start(delay, length);
    }

    /** Like {@link #animate}, for a mark that must be seen for a while even with reduced motion. */
    public Tween linger(Duration length) {
        return animator.start(Duration.ZERO, length);
    }

    /** Whether the player wants no motion. */
    public boolean reducesMotion() {
        return Theme.of(control()).reducesMotion();
    }

    /** What a canvas shows. */
    public interface Content {
        /** Where the cells lie in the area, for painting, for the pointer and for screen readers alike. */
        Grid layout(Box area);

        /**
         * Draws the whole of one frame on clean paper.
         *
         * @param hover the cell under the pointer, or under the keyboard's cursor if that moved last
         */
        void paint(Surface surface, Box area, Grid grid, OptionalInt hover);

        /** A cell's place and state, for screen readers. */
        Text describe(int cell);

        /** Takes one piece of input. */
        void handle(Input input, Grid grid);

        /** Sees each key, as SWT reports it, before the canvas does, and tells whether it has used the key. */
        default boolean takesKey(int keyCode, int stateMask) {
            return false;
        }

        /** Whether input is wanted now. If not, there is no cursor and no hover. */
        default boolean takesInput() {
            return true;
        }
    }
}
