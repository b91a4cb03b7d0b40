package org.asobiba.app.tests.measure;

import java.util.OptionalInt;
import java.util.function.LongSupplier;
import org.asobiba.app.tests.App;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/**
 * Times each paint of a canvas, and the way from input to the end of the next paint, for which a board has drawn at once.
 * A click counts only if it makes a move, since any other may have nothing to show.
 */
final class PaintProbe implements AutoCloseable {
    private final Samples paints = new Samples();
    private final Samples responses = new Samples();
    private final App app;
    private final Control canvas;
    private final LongSupplier moves;
    private final Listener beforePaint = this::begin;
    private final Listener afterPaint = event -> end();
    private final Listener afterInput = this::heard;
    private long paintBegan;
    private OptionalInt unshownSince = OptionalInt.empty();
    private boolean isClick;
    private OptionalInt clickResponse = OptionalInt.empty();
    private long movesBeforeClick;

    PaintProbe(App app, Control canvas, LongSupplier moves) {
        this.moves = moves;
        this.app = app;
        this.canvas = canvas;
        app.run(() -> {
            app.display().addFilter(SWT.Paint, beforePaint);
            canvas.addListener(SWT.Paint, afterPaint);
            canvas.addListener(SWT.MouseDown, afterInput);
            canvas.addListener(SWT.KeyDown, afterInput);
        });
    }

    Samples paints() {
        return paints;
    }

    Samples responses() {
        return responses;
    }

    /** Makes a click, which must have had its effect when it returns. */
    void click(Runnable clicking) {
        app.run(() -> movesBeforeClick = moves.getAsLong());
        clicking.run();
        app.run(() -> {
            if (moves.getAsLong() == movesBeforeClick) {
                unshownSince = OptionalInt.empty();
            } else {
                clickResponse.ifPresent(responses::add);
            }
            clickResponse = OptionalInt.empty();
        });
    }

    private void heard(Event event) {
        if (unshownSince.isEmpty()) {
            unshownSince = OptionalInt.of(event.time);
            isClick = event.type == SWT.MouseDown;
        }
    }

    private void begin(Event event) {
        if (event.widget == canvas) {
            awaitServer();
            paintBegan = System.nanoTime();
        }
    }

    private void end() {
        awaitServer();
        paints.addSince(paintBegan);
        unshownSince.ifPresent(stamp -> {
            // The X server stamps input with the monotonic clock, so time spent in its queue counts too.
            int millis = (int) (System.nanoTime() / 1_000_000) - stamp;
            if (isClick) {
                clickResponse = OptionalInt.of(millis);
            } else {
                responses.add(millis);
            }
        });
        unshownSince = OptionalInt.empty();
    }

    /** The X server does most of the drawing. A question to it returns only when it has finished. */
    private void awaitServer() {
        app.display().getCursorLocation();
    }

    @Override
    public void close() {
        app.run(() -> {
            app.display().removeFilter(SWT.Paint, beforePaint);
            canvas.removeListener(SWT.Paint, afterPaint);
            canvas.removeListener(SWT.MouseDown, afterInput);
            canvas.removeListener(SWT.KeyDown, afterInput);
        });
    }
}
