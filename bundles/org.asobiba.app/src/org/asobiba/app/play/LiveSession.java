package org.asobiba.app.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchListener;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Saves;
import org.asobiba.storage.Store;
import org.asobiba.ui.Board;
import org.asobiba.ui.Sound;
import org.asobiba.ui.frame.Cover;
import org.asobiba.ui.frame.Source;
import org.asobiba.ui.frame.Stage;
import org.asobiba.ui.frame.UiTimer;
import org.asobiba.ui.frame.Verdict;

/** A game being played: it gives a match real time, shows it, and takes it through title, countdown and pause. */
public final class LiveSession<M, V, E> implements Session, Source<M, V, E> {
    private static final Messages MESSAGES = Venue.MESSAGES;
    private static final int COUNT_FROM = 3;
    private static final Duration COUNT_STEP = Duration.ofMillis(700);

    private final Venue venue;
    private final Match<M, V, E> match;
    private final Saves saves;
    private final Autosave autosave;
    private final OptionalInt best;
    private final UiTimer clock;
    private final UiTimer countdown;
    private final Stage<M, V, E> stage;
    private final PlayControls controls;
    private final boolean firstInPart;
    private Phase phase = Phase.PAUSED;
    private int count;

    LiveSession(Venue venue, Match<M, V, E> match, boolean firstInPart) {
        this.venue = venue;
        this.match = match;
        this.firstInPart = firstInPart;
        Store store = venue.services().store();
        saves = store.saves();
        autosave = new Autosave(match, saves);
        best = Records.best(store, match.setup().game(), match.setup().options());
        clock = venue.alarm(this::wake);
        countdown = venue.alarm(this::countDown);
        stage = venue.stage(this);
        controls = new PlayControls(
                venue, venue.installed().levelName(match.setup().options()));
    }

    @Override
    public void open() {
        boolean resumed = match.isPaused();
        match.pause();
        match.addListener(new Follower());
        stage.open();
        stage.advise(isUntouched() && firstInPart ? venue.installed().view().howToPlay() : Text.NONE);
        autosave.keep();
        Board.Opening opening = stage.board().opening();
        if (resumed) {
            enter(Phase.PAUSED);
        } else if (match.standing().isOver()) {
            run();
        } else if (opening == Board.Opening.TITLE || opening == Board.Opening.COUNTDOWN && firstInPart) {
            enter(Phase.TITLE);
        } else {
            resume();
        }
    }

    @Override
    public Match<M, V, E> progress() {
        return match;
    }

    @Override
    public Stage<M, V, E> stage() {
        return stage;
    }

    @Override
    public SavedGame save() {
        return match.save();
    }

    public Phase phase() {
        return phase;
    }

    /** Whether people are at the table, and none of them has moved yet. */
    boolean hasOnlyComputerMoves() {
        List<Integer> people = match.setup().people();
        return !people.isEmpty() && save().moves().stream().noneMatch(move -> people.contains(move.seat()));
    }

    public boolean isUntouched() {
        return match.moveCount() == 0;
    }

    @Override
    public boolean isRunning() {
        return phase == Phase.PLAYING;
    }

    @Override
    public void togglePause() {
        if (phase == Phase.PLAYING || phase == Phase.COUNTDOWN) {
            pause();
        } else {
            resume();
        }
    }

    @Override
    public void pause() {
        if (phase == Phase.PLAYING) {
            stage.cancelInput();
            match.catchUp();
        }
        if (phase == Phase.PLAYING || phase == Phase.COUNTDOWN) {
            halt();
            enter(Phase.PAUSED);
        }
    }

    @Override
    public void resume() {
        if (phase != Phase.PAUSED && phase != Phase.TITLE) {
            return;
        }
        venue.frame().setFocus();
        if (stage.board().opening() == Board.Opening.COUNTDOWN) {
            count = COUNT_FROM + 1;
            countDown();
        } else {
            run();
        }
    }

    public void showLevels() {
        controls.showLevels();
    }

    /** Gives the game up. It can be brought back. */
    void stop() {
        pause();
        if (phase.isUnderWay()) {
            saves.abandon(venue.installed().id());
            enter(Phase.STOPPED);
        }
    }

    @Override
    public void close() {
        halt();
        stage.close();
    }

    @Override
    public void submit(int seat, M move) {
        match.submit(seat, move);
        schedule();
    }

    @Override
    public boolean isReplay() {
        return false;
    }

    @Override
    public double exactTick() {
        return match.exactTick();
    }

    @Override
    public OptionalInt best() {
        return best;
    }

    @Override
    public double readiness(int seat) {
        return match.readiness(seat);
    }

    @Override
    public OptionalDouble thinking(int seat) {
        return match.thinking(seat);
    }

    @Override
    public void startFrom(String deal, Map<String, String> options) {
        venue.controller().startFrom(match.setup().options(), deal, options);
    }

    @Override
    public void startWith(String optionKey, String value) {
        venue.controller().startWith(optionKey, value);
    }

    private void countDown() {
        count--;
        if (count > 0) {
            enter(Phase.COUNTDOWN);
            venue.services().appearance().play(Sound.FLIP);
            countdown.setIn(COUNT_STEP);
        } else {
            run();
        }
    }

    private void run() {
        match.resume();
        enter(Phase.PLAYING);
        followEnding();
        schedule();
    }

    private void halt() {
        match.pause();
        clock.cancel();
        countdown.cancel();
        autosave.keep();
    }

    /** Catches up with real time, and sets the alarm for the next thing that can happen. */
    void wake() {
        match.catchUp();
        autosave.keepIfDue();
        schedule();
        // A search may have begun, which changes no state but does change what the panel shows.
        if (IntStream.range(0, match.setup().players().size())
                .anyMatch(seat -> thinking(seat).isPresent())) {
            stage.updatePanel();
        }
    }

    private void schedule() {
        if (match.isAtLimit() && phase == Phase.PLAYING) {
            stop();
            stage.notice(MESSAGES.text("too-long"));
        }
        match.untilNextChange()
                .map(wait -> Collections.min(List.of(wait, autosave.untilDue())))
                .ifPresentOrElse(clock::setIn, clock::cancel);
    }

    /** A game that is over can go on again, as after a take-back. */
    private void followEnding() {
        boolean over = match.standing().isOver();
        if (over && phase == Phase.PLAYING && isUntouched() && match.tick() == 0) {
            // A deal that is over from the start, such as an opened record, is nobody's result.
            enter(Phase.OVER);
            stage.conclude(Optional.of(Verdicts.ofReplay(match, stage.board().describer())));
        } else if (over && phase == Phase.PLAYING) {
            Verdict verdict = Verdicts.of(match, stage.board().describer(), saves.finish(match, match.save()));
            enter(Phase.OVER);
            stage.conclude(Optional.of(verdict));
            stage.celebrate(verdict);
        } else if (!over && phase == Phase.OVER) {
            enter(Phase.PLAYING);
            stage.conclude(Optional.empty());
        }
    }

    private void enter(Phase newPhase) {
        phase = newPhase;
        venue.frame().cover(cover());
        controls.show(phase);
        stage.refresh();
    }

    private Cover cover() {
        Text howToPlay = venue.installed().view().howToPlay();
        return switch (phase) {
            case TITLE -> venue.curtain(venue.installed().name(), howToPlay, "start", this::resume);
            case PAUSED -> venue.curtain(MESSAGES.text("paused"), howToPlay, "resume", this::resume);
            case STOPPED ->
                venue.curtain(
                        MESSAGES.text("stopped"),
                        isUntouched() ? Text.NONE : MESSAGES.text("set-aside"),
                        "new-game",
                        venue.controller()::newGame);
            case COUNTDOWN -> new Cover.Count(count);
            case PLAYING, OVER -> Cover.NONE;
        };
    }

    private final class Follower implements MatchListener<M, E> {
        @Override
        public void moved(int seat) {
            if (match.setup().people().contains(seat)) {
                stage.notice(Text.NONE);
                stage.advise(Text.NONE);
            }
            autosave.keep();
        }

        @Override
        public void happened(List<E> events) {
            stage.happened(events);
            followEnding();
        }

        @Override
        public void refused(int seat, M move, Text reason) {
            stage.refused(seat, move, reason);
        }
    }
}
