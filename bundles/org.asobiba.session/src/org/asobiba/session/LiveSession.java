package org.asobiba.session;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchListener;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/** A game being played. It gives a match real time, takes it through its phases, saves it, and records its result. */
public final class LiveSession<M, V, E> extends MatchSession<M, V, E> {
    private static final int COUNT_FROM = 3;
    private static final Duration COUNT_STEP = Duration.ofMillis(700);

    /** A timer that rings this much too late means that the machine has been asleep. */
    private static final Duration SLEEP = Duration.ofSeconds(5);

    private final Match<M, V, E> match;
    private final GameRecorder recorder;
    private final Scheduler scheduler;
    private final Autosave autosave;
    private final Scheduler.Timer timer;
    private final OptionalInt best;
    private final boolean first;
    private StartMode opening = StartMode.AT_ONCE;
    private Phase phase = Phase.PAUSED;
    private Attention attention = Attention.PRESENT;
    private Optional<Instant> due = Optional.empty();
    private int count;
    private boolean resumesWhenAttended;

    private boolean introduction;

    /** The first session in a tab may wait at a Start card where later ones do not. */
    LiveSession(Match<M, V, E> match, List<Seat> seats, GameRecorder recorder, Scheduler scheduler, boolean first) {
        super(match, seats);
        this.match = match;
        this.recorder = recorder;
        this.scheduler = scheduler;
        best = recorder.best(options());
        this.first = first;
        introduction = first && isUntouched();
        autosave = new Autosave(match, scheduler, () -> recorder.keep(save()));
        timer = scheduler.timer(this::wake);
    }

    @Override
    void start(StartMode how) {
        opening = how;
        boolean resumed = match.isPaused();
        match.pause();
        match.addListener(new Follower());
        autosave.save();
        if (standing().isOver()) {
            // Over before anyone played here, like an opened record, so it is nobody's result.
            match.resume();
            enter(Phase.OVER);
        } else if (resumed && needsAttention()) {
            enter(Phase.PAUSED);
        } else if (!resumed && (how == StartMode.START_CARD || how == StartMode.COUNTDOWN && first)) {
            enter(Phase.READY);
        } else if (attention != Attention.PRESENT && needsAttention()) {
            enter(Phase.PAUSED);
            resumesWhenAttended = true;
        } else {
            resume();
        }
    }

    @Override
    public Phase phase() {
        return phase;
    }

    /** The number that the countdown has reached. */
    public int count() {
        return count;
    }

    /** Whether this is the first game in its tab and no person has moved, so that how to play is worth showing. */
    public boolean isIntroduction() {
        return introduction;
    }

    /** The one rule for when a game pauses by itself. */
    @Override
    public void attend(Attention now) {
        attention = now;
        if (now == Attention.PRESENT && resumesWhenAttended) {
            resume();
        } else if (now != Attention.PRESENT && isRunning() && needsAttention()) {
            pause();
            resumesWhenAttended = now == Attention.IN_MENU && phase == Phase.PAUSED;
        } else if (now == Attention.AWAY && !isUntouched()) {
            resumesWhenAttended = false;
        }
    }

    @Override
    public void togglePause() {
        // Pause, chosen from a menu, finds the game paused by that menu already.
        if (isRunning() || resumesWhenAttended) {
            pause();
        } else {
            resume();
        }
    }

    @Override
    public void pause() {
        resumesWhenAttended = false;
        if (phase == Phase.PLAYING) {
            listener().pausing();
            match.catchUp();
        }
        if (isRunning()) {
            halt();
            enter(Phase.PAUSED);
        }
    }

    @Override
    public void resume() {
        resumesWhenAttended = false;
        if (phase == Phase.PAUSED || phase == Phase.READY) {
            count = opening == StartMode.COUNTDOWN ? COUNT_FROM + 1 : 1;
            countDown();
        }
    }

    @Override
    public void play(int seat, M move) {
        if (setup().people().contains(seat) && !pausedAfterSleep()) {
            match.submit(seat, move);
            schedule();
        }
    }

    @Override
    public double tickFraction() {
        return Math.max(0, Math.min(1, match.exactTick() - match.tick()));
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
    SavedGame save() {
        SavedGame saved = match.save();
        Map<String, String> texts = OptionTexts.write(setup().game().sheet(), options());
        return new SavedGame(
                saved.gameId(),
                saved.revision(),
                saved.playthrough(),
                texts,
                saved.deal(),
                saved.moves(),
                saved.lastTick());
    }

    @Override
    void restyle(Options restyled) {
        super.restyle(restyled);
        autosave.invalidate();
        autosave.save();
    }

    @Override
    void close() {
        halt();
    }

    /** Gives the game up. It can be brought back. */
    void stop() {
        pause();
        if (phase.isUnderWay()) {
            recorder.abandon();
            enter(Phase.STOPPED);
        }
    }

    /** Whether nobody has moved yet. */
    public boolean isUntouched() {
        return match.moveCount() == 0;
    }

    /** Whether people are at the table, and none of them has moved yet. */
    boolean hasOnlyComputerMoves() {
        List<Integer> people = setup().people();
        return !people.isEmpty() && match.save().moves().stream().noneMatch(move -> people.contains(move.seat()));
    }

    /** Catches up with real time, and sets the timer for the next thing that can happen. */
    void catchUp() {
        if (phase == Phase.COUNTDOWN || pausedAfterSleep()) {
            return;
        }
        match.catchUp();
        if (phase == Phase.PLAYING && autosave.untilDue().isZero()) {
            autosave.save();
        }
        schedule();
        if (IntStream.range(0, seats().size()).anyMatch(seat -> thinking(seat).isPresent())) {
            listener().searching();
        }
    }

    private void wake() {
        if (phase != Phase.COUNTDOWN) {
            catchUp();
        } else if (!pausedAfterSleep()) {
            countDown();
        }
    }

    private boolean pausedAfterSleep() {
        boolean slept = needsAttention()
                && due.filter(time -> scheduler.now().isAfter(time.plus(SLEEP))).isPresent();
        if (slept) {
            // First, or pausing would run the ticks that the timer was waiting for.
            match.pause();
            pause();
        }
        return slept;
    }

    private void countDown() {
        count--;
        if (count > 0) {
            setTimer(Optional.of(COUNT_STEP));
            enter(Phase.COUNTDOWN);
        } else {
            match.resume();
            enter(Phase.PLAYING);
            schedule();
        }
    }

    private void schedule() {
        if (match.isAtLimit() && phase == Phase.PLAYING) {
            stop();
            listener().notice(GameHost.MESSAGES.text("too-long"));
        }
        if (phase != Phase.COUNTDOWN) {
            setTimer(match.untilNextChange().map(wait -> Collections.min(List.of(wait, autosave.untilDue()))));
        }
    }

    private void setTimer(Optional<Duration> wait) {
        due = wait.map(scheduler.now()::plus);
        wait.ifPresentOrElse(timer::setIn, timer::cancel);
    }

    private void halt() {
        match.pause();
        setTimer(Optional.empty());
        autosave.save();
    }

    private void enter(Phase newPhase) {
        phase = newPhase;
        listener().phaseChanged();
    }

    private boolean isRunning() {
        return phase == Phase.PLAYING || phase == Phase.COUNTDOWN;
    }

    private boolean needsAttention() {
        return setup().rules().needsAttention();
    }

    private final class Follower implements MatchListener<M, E> {
        @Override
        public void moved(int seat) {
            introduction &= !setup().people().contains(seat);
            listener().moved(seat);
            autosave.save();
        }

        @Override
        public void happened(List<E> events) {
            if (!events.isEmpty()) {
                recorder.track(match, match.history().size() - events.size());
            }
            listener().happened(events);
            if (standing().isOver() && phase == Phase.PLAYING) {
                GameResult result = recorder.finish(match, save());
                enter(Phase.OVER);
                listener().ended(result);
            } else if (!standing().isOver() && phase == Phase.OVER) {
                // As after a take-back.
                enter(Phase.PLAYING);
            }
        }

        @Override
        public void refused(int seat, M move, Text reason) {
            listener().refused(seat, move, reason);
        }
    }
}
