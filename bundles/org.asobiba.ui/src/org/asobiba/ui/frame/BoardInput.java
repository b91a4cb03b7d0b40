package org.asobiba.ui.frame;

import java.text.Normalizer;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** Turns a canvas's mouse and key events into one stream of {@link Input}. */
final class BoardInput {
    private final BoardCanvas board;
    private final Canvas canvas;
    private final CellCursor cursor;
    private Optional<Spot> drag = Optional.empty();

    BoardInput(BoardCanvas board, CellCursor cursor) {
        this.board = board;
        this.cursor = cursor;
        canvas = board.control();
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseExit, event -> point(OptionalInt.empty()));
        canvas.addListener(SWT.KeyDown, this::key);
        // A canvas that listens for keys would keep Tab to itself.
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        canvas.addListener(SWT.FocusIn, event -> board.cursorMoved());
        canvas.addListener(SWT.FocusOut, event -> {
            cancel();
            board.refresh();
        });
        // Otherwise GTK holds each press back to see whether it starts a drag and drop.
        canvas.setDragDetect(false);
        canvas.addListener(SWT.KeyUp, event -> {
            if (event.keyCode == SWT.TAB) {
                cursor.show();
                board.refresh();
            }
        });
    }

    void cancel() {
        forgetDrag();
        board.send(new Input.Cancel());
    }

    void forgetDrag() {
        drag = Optional.empty();
    }

    private void press(Event event) {
        canvas.setFocus();
        if (event.button != 1 || liftCurtain()) {
            return;
        }
        Spot at = new Spot(event.x, event.y);
        drag = Optional.of(at);
        board.send(new Input.Press(at));
    }

    private void move(Event event) {
        Spot to = new Spot(event.x, event.y);
        point(board.grid().map(grid -> grid.cellAt(to)).orElse(OptionalInt.empty()));
        Optional<Spot> from = drag;
        if (from.isEmpty()) {
            return;
        }
        Shell shell = canvas.getShell();
        if (shell.getClientArea().contains(canvas.getDisplay().map(canvas, shell, event.x, event.y))) {
            drag = Optional.of(to);
            board.send(new Input.Drag(from.get(), to));
        } else {
            cancel();
        }
    }

    private void release(Event event) {
        Spot at = new Spot(event.x, event.y);
        if (event.button == 1 && drag.filter(last -> !last.equals(at)).isPresent()) {
            move(event);
        }
        if (event.button == 1 && drag.isPresent()) {
            forgetDrag();
            board.send(new Input.Release(at));
        }
    }

    private void point(OptionalInt cell) {
        if (cursor.point(cell)) {
            board.refresh();
        }
    }

    private void key(Event event) {
        if (board.offerKey(event.keyCode, event.stateMask)) {
            return;
        }
        if ((event.stateMask & SWT.MODIFIER_MASK) == SWT.MOD1 && (event.keyCode == 'c' || event.keyCode == 'v')) {
            board.send(event.keyCode == 'c' ? new Input.Copy() : new Input.Paste());
        }
        if ((event.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) != 0) {
            return;
        }
        // A Japanese input method sends full-width spaces, letters and digits.
        char typed = Character.toLowerCase(Normalizer.normalize(String.valueOf(event.character), Normalizer.Form.NFKC)
                .charAt(0));
        if (typed == ' ' || typed == SWT.CR) {
            activate();
        } else if (typed == SWT.ESC) {
            cancel();
        } else if (typed == SWT.BS || Character.isLetterOrDigit(typed)) {
            board.send(new Input.Typed(typed));
        } else if (board.grid()
                .filter(grid -> cursor.navigate(event.keyCode, grid))
                .isPresent()) {
            board.cursorMoved();
        }
    }

    private void activate() {
        if (!liftCurtain()) {
            cursor.show();
            board.send(new Input.Activate(board.cursorCell()));
            board.cursorMoved();
        }
    }

    private boolean liftCurtain() {
        if (board.cover() instanceof Cover.Curtain curtain) {
            curtain.action().run();
            return true;
        }
        return false;
    }
}
