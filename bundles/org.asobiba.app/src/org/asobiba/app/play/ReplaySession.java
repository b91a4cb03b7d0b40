package org.asobiba.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.asobiba.core.Pace;
import org.asobiba.core.match.Replay;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;
import org.asobiba.ui.frame.Cover;
import org.asobiba.ui.frame.Source;
import org.asobiba.ui.frame.Stage;
import org.asobiba.ui.frame.UiTimer;

/** A finished game shown again on its own board. */
public final class ReplaySession<M, V, E> implements Session, Source<M, V, E> {
    /** A game by turns is shown at an even pace, however long its players took. */
    private static final Duration BEAT = Duration.ofMillis(650);

    private static final int MAX_TICKS_AT_ONCE = 100;

    private final Venue venue;
    private final Replay<M, V, E> replay;
    private final boolean realTime;
    private final UiTimer alarm;
    private final ReplayControls controls;
    private Stage<M, V, E> stage;
    private boolean playing;
    private double speed = 1;
    private long lastBeat;

    ReplaySession(Venue venue, Replay<M, V, E> replay) {
        this.venue = venue;
        this.replay = replay;
        realTime = replay.setup().game().pace(replay.setup().options()) instanceof Pace.Every;
        alarm = venue.alarm(this::wake);
        stage = venue.stage(this);
        controls = new ReplayControls(venue, this, replay.steps());
    }

    @Override
    public void open() {
        venue.frame().cover(Cover.NONE);
        stage.open();
        resume();
    }

    @Override
    public Replay<M, V, E> progress() {
        return replay;
    }

    @Override
    public Stage<M, V, E> stage() {
        return stage;
    }

    @Override
    public SavedGame save() {
        return replay.saved();
    }

    @Override
    public boolean isRunning() {
        return playing;
    }

    @Override
    public double exactTick() {
        return replay.tick() + (playing && realTime ? (double) (System.nanoTime() - lastBeat) / beatNanos() : 0);
    }

    @Override
    public void pause() {
        playing = false;
        alarm.cancel();
        showPosition();
    }

    @Override
    public void resume() {
        if (replay.isAtEnd()) {
            seek(0);
        }
        playing = true;
        lastBeat = System.nanoTime();
        alarm.setIn(Duration.ofNanos(beatNanos()));
        showPosition();
        stage.refresh();
    }

    @Override
    public void close() {
        playing = false;
        alarm.cancel();
        stage.close();
    }

    @Override
    public void startFrom(String deal, Map<String, String> options) {
        venue.controller().startFrom(replay.setup().options(), deal, options);
    }

    @Override
    public void startWith(String optionKey, String value) {
        venue.controller().startWith(optionKey, value);
    }

    double speed() {
        return speed;
    }

    void setSpeed(double factor) {
        speed = factor;
        lastBeat = System.nanoTime();
    }

    /** Jumps to a step, on a fresh board, so that no animation of another moment is left on it. */
    void seek(int step) {
        close();
        replay.seek(Math.max(0, Math.min(replay.steps(), step)));
        stage = venue.stage(this);
        stage.open();
        showPosition();
    }

    void stepBack() {
        seek(replay.step() - 1);
    }

    void stepForward() {
        int from = replay.step();
        if (realTime) {
            seek(from + 1);
            return;
        }
        while (replay.step() == from && !replay.isAtEnd()) {
            showNextEvent();
        }
        pause();
    }

    private void wake() {
        long beats = Math.max(1, (System.nanoTime() - lastBeat) / beatNanos());
        lastBeat += beats * beatNanos();
        if (realTime) {
            LongStream.range(0, Math.min(MAX_TICKS_AT_ONCE, beats)).forEach(beat -> showNextTick());
        } else {
            showNextEvent();
        }
        playing &= !replay.isAtEnd();
        showPosition();
        if (playing) {
            alarm.setIn(Duration.ofNanos(Math.max(1, lastBeat + beatNanos() - System.nanoTime())));
        }
    }

    private void showNextTick() {
        do {
            stage.happened(replay.advance());
        } while (replay.isMoveDue());
    }

    private void showNextEvent() {
        while (!replay.isAtEnd()) {
            boolean move = replay.isMoveDue();
            List<E> events = replay.advance();
            if (move || !events.isEmpty()) {
                stage.notice(Text.NONE);
                stage.happened(events);
                return;
            }
        }
    }

    private void showPosition() {
        controls.show(replay.step(), playing);
        stage.advise(Venue.MESSAGES.text("replay.position", replay.step(), replay.steps()));
        if (replay.isAtEnd()) {
            stage.conclude(Optional.of(Verdicts.ofReplay(replay, stage.board().describer())));
        }
    }

    private long beatNanos() {
        return (long) ((realTime ? replay.setup().rules().tickLength() : BEAT).toNanos() / speed);
    }
}
