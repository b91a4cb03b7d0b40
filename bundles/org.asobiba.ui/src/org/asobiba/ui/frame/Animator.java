package org.asobiba.ui.frame;

import java.time.Duration;
import org.asobiba.ui.Tween;
import org.eclipse.swt.widgets.Display;

/** Brings frames at the display's rate while something moves, and runs no timer otherwise. */
public final class Animator {
    private static final long FRAME_NANOS = 1_000_000_000L / 60;

    private final UiTimer alarm;
    private final Frames frames;
    private long tweensEnd = System.nanoTime();
    private boolean tweening;
    private long frameDue;

    public Animator(Display display, Frames frames) {
        this.frames = frames;
        alarm = new UiTimer(display, this::frame);
    }

    public Tween start(Duration delay, Duration length) {
        long begin = System.nanoTime() + delay.toNanos();
        long span = Math.max(1, length.toNanos());
        if (!tweening || begin + span - tweensEnd > 0) {
            tweensEnd = begin + span;
        }
        tweening = true;
        wake();
        return () -> Math.max(0, Math.min(1, (double) (System.nanoTime() - begin) / span));
    }

    /** Asks for frames, which go on for as long as they find something moving. */
    void wake() {
        if (!alarm.isSet()) {
            frameDue = System.nanoTime();
            scheduleNext();
        }
    }

    public void stop() {
        tweening = false;
        alarm.cancel();
    }

    boolean isAwake() {
        return alarm.isSet();
    }

    private void frame() {
        boolean tweened = tweening;
        // This frame is still drawn when the last tween has just ended, to show things at rest.
        tweening = tweening && tweensEnd - System.nanoTime() > 0;
        if (frames.draw(tweened) || tweening) {
            scheduleNext();
        }
    }

    private void scheduleNext() {
        long now = System.nanoTime();
        frameDue = frameDue + FRAME_NANOS - now > 0 ? frameDue + FRAME_NANOS : now;
        alarm.setIn(Duration.ofNanos(Math.max(1, frameDue - now)));
    }

    @FunctionalInterface
    public interface Frames {
        /** Draws a frame, and tells whether more are wanted for a reason other than a tween. */
        boolean draw(boolean tweening);
    }
}
