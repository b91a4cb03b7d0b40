package org.asobiba.session;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.asobiba.core.match.Replay;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/** A saved game shown again, with a slider's worth of control. It takes no moves. */
public final class ReplaySession<M, V, E> extends MatchSession<M, V, E> {
    /** A game by turns is shown at an even pace, however long its players took. */
    private static final Duration TURN_INTERVAL = Duration.ofMillis(650);

    private static final int MAX_TICKS_AT_ONCE = 100;

    private final Replay<M, V, E> replay;
    private final Scheduler scheduler;
    private final Scheduler.Timer timer;

    private boolean playing;
    private double speed = 1;
    private long lastAdvance;

    ReplaySession(Replay<M, V, E> replay, List<Seat> seats, Scheduler scheduler) {
        super(replay, seats);
        this.replay = replay;
        this.scheduler = scheduler;

        timer = scheduler.timer(this::wake);
    }

    @Override
    void start(StartMode mode) {
        resume();
    }

    @Override
    public Phase phase() {
        if (replay.isAtEnd()) {
            return Phase.OVER;
        }
        return playing ? Phase.PLAYING : Phase.PAUSED;
    }

    @Override
    public double tickFraction() {
        return playing && isRealTime()
                ? Math.min(1, (double) (scheduler.nanoTime() - lastAdvance) / intervalNanos())
                : 0;
    }

    @Override
    public void attend(Attention attention) {
        if (attention == Attention.AWAY && playing) {
            pause();
        }
    }

    @Override
    public void togglePause() {
        if (playing) {
            pause();
        } else {
            resume();
        }
    }

    @Override
    public void pause() {
        close();
        listener().phaseChanged();
    }

    @Override
    public void resume() {
        if (replay.isAtEnd()) {
            seek(0);
        }
        playing = true;
        lastAdvance = scheduler.nanoTime();
        timer.setIn(Duration.ofNanos(intervalNanos()));
        listener().phaseChanged();
    }

    public int step() {
        return replay.step();
    }

    public int steps() {
        return replay.steps();
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double factor) {
        speed = factor;
        lastAdvance = scheduler.nanoTime();
    }

    /** Jumps to a step, and pauses there. */
    public void seek(int step) {
        close();
        replay.seek(Math.max(0, Math.min(steps(), step)));
        listener().reset();
    }

    public void stepForward() {
        int from = step();
        if (isRealTime()) {
            seek(from + 1);
            return;
        }
        while (step() == from && !replay.isAtEnd()) {
            showNextEvent();
        }
        pause();
    }

    @Override
    SavedGame save() {
        return replay.saved();
    }

    @Override
    void close() {
        playing = false;
        timer.cancel();
    }

    private void wake() {
        long intervals = Math.max(1, (scheduler.nanoTime() - lastAdvance) / intervalNanos());
        lastAdvance += intervals * intervalNanos();
        if (isRealTime()) {
            LongStream.range(0, Math.min(MAX_TICKS_AT_ONCE, intervals)).forEach(tick -> showNextTick());
        } else {
            showNextEvent();
        }
        playing &= !replay.isAtEnd();
        listener().phaseChanged();
        if (playing) {
            timer.setIn(Duration.ofNanos(Math.max(1, lastAdvance + intervalNanos() - scheduler.nanoTime())));
        }
    }

    private void showNextTick() {
        do {
            listener().happened(replay.advance());
        } while (replay.isMoveDue());
    }

    private void showNextEvent() {
        while (!replay.isAtEnd()) {
            boolean move = replay.isMoveDue();
            List<E> events = replay.advance();
            if (move || !events.isEmpty()) {
                listener().notice(Text.NONE);
                listener().happened(events);
                return;
            }
        }
    }

    private long intervalNanos() {
        return (long) ((isRealTime() ? setup().rules().tickLength() : TURN_INTERVAL).toNanos() / speed);
    }
}
