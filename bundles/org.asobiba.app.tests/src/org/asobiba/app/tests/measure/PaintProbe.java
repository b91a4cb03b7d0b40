package org.asobiba.app.tests.measure;

import java.util.OptionalInt;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/**
 * Times each paint of a canvas, and the way from input to the end of the first paint that shows it. A key is taken to
 * show at once, and a click only once it has made a move.
 */
final class PaintProbe implements AutoCloseable {
    private final Samples paints = new Samples();
    private final Samples responses = new Samples();
    private final App app;
    private final Control canvas;
    private final LongSupplier moves;
    private final Listener before = this::begin;
    private final Listener after = event -> end();
    private long paintBegan;
    private OptionalInt inputTime = OptionalInt.empty();

    private long movesBeforeClick = -1;

    PaintProbe(App app, Control canvas, LongSupplier moves) {
        this.moves = moves;
        this.app = app;
        this.canvas = canvas;
        app.run(() -> {
            IntStream.of(SWT.Paint, SWT.MouseDown, SWT.KeyDown)
                    .forEach(type -> app.display().addFilter(type, before));
            canvas.addListener(SWT.Paint, after);
        });
    }

    Samples paints() {
        return paints;
    }

    Samples responses() {
        return responses;
    }

    /** Gives up on a click that made no move, and so has nothing to show. */
    void dropIdleClick() {
        app.run(() -> {
            if (moves.getAsLong() == movesBeforeClick) {
                inputTime = OptionalInt.empty();
            }
        });
    }

    private void begin(Event event) {
        if (event.widget != canvas) {
            return;
        }
        if (event.type == SWT.Paint) {
            awaitServer();
            paintBegan = System.nanoTime();
        } else if (inputTime.isEmpty()) {
            inputTime = OptionalInt.of(event.time);
            movesBeforeClick = event.type == SWT.MouseDown ? moves.getAsLong() : -1;
        }
    }

    private void end() {
        awaitServer();
        paints.addSince(paintBegan);
        if (inputTime.isEmpty() || moves.getAsLong() == movesBeforeClick) {
            return;
        }
        // The X server stamps input with the monotonic clock, so time spent in its queue counts too.
        inputTime.ifPresent(stamp -> responses.add((int) (System.nanoTime() / 1_000_000) - stamp));
        inputTime = OptionalInt.empty();
    }

    /** The X server does most of the drawing. A question to it returns only when it has finished. */
    private void awaitServer() {
        app.display().getCursorLocation();
    }

    @Override
    public void close() {
        app.run(() -> {
            IntStream.of(SWT.Paint, SWT.MouseDown, SWT.KeyDown)
                    .forEach(type -> app.display().removeFilter(type, before));
            canvas.removeListener(SWT.Paint, after);
        });
    }
}
