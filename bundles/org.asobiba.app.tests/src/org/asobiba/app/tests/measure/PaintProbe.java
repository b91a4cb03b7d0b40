package org.asobiba.app.tests.measure;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** Times each paint of a canvas, and the way from each input event to the end of the next paint. */
final class PaintProbe implements AutoCloseable {
    private final Samples paints = new Samples();
    private final Samples responses = new Samples();
    private final App app;
    private final Control canvas;
    private final Listener before = this::begin;
    private final Listener after = event -> end();
    private long paintBegan;
    private OptionalInt inputTime = OptionalInt.empty();

    PaintProbe(App app, Control canvas) {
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

    private void begin(Event event) {
        if (event.widget != canvas) {
            return;
        }
        if (event.type == SWT.Paint) {
            awaitServer();
            paintBegan = System.nanoTime();
        } else if (inputTime.isEmpty()) {
            inputTime = OptionalInt.of(event.time);
        }
    }

    private void end() {
        awaitServer();
        paints.addSince(paintBegan);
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
