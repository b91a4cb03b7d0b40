package org.asobiba.core.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;

/**
 * Runs one game on one thread: its state, its log, its computer players and its pause. It has no timer of its own.
 * Its owner calls {@link #catchUp()} once {@link #untilNextChange()} has passed.
 */
public final class Match<M, V, E> implements Progress<M, V, E> {
    private final Setup<M, V, E> setup;
    private final TickClock clock;
    private final List<LoggedMove> log;
    private final Map<Integer, ComputerSeat<M, V, E>> computers = new TreeMap<>();
    private final List<Held<M>> held = new ArrayList<>();
    private final List<MatchListener<M, E>> listeners = new ArrayList<>();
    private final List<E> history = new ArrayList<>();
    private final boolean keepsHistory;
    private Snapshot<?, M, V, E> snapshot;
    private Standing standing;
    private boolean paused;

    private Match(Setup<M, V, E> setup, List<LoggedMove> earlier, MatchContext context) {
        this.setup = setup;
        keepsHistory = setup.game().tracker().isPresent();
        Duration tickLength = setup.rules().tickLength();
        clock = new TickClock(context.nanoTime(), tickLength);
        log = new ArrayList<>(earlier);
        snapshot = Snapshot.start(setup.rules(), setup.deal());
        standing = snapshot.standing();
        // Bots must not share the deal's throws, or their guesses would follow the shuffle.
        Playthrough playthrough = setup.playthrough();
        Dice seeds = new Dice(~playthrough.seed().orElse(playthrough.id().hashCode()) + earlier.size());
        for (int seat = 0; seat < setup.players().size(); seat++) {
            if (setup.players().get(seat) instanceof Player.Computer computer) {
                Bot<M, V, E> bot = Bots.create(setup, computer.bot(), seat, new Dice(seeds.nextLong()));
                Schedule schedule = new Schedule(computer.pace(), tickLength);
                computers.put(seat, new ComputerSeat<>(seat, bot, schedule, context));
            }
        }
    }

    public static <M, V, E> Match<M, V, E> start(Setup<M, V, E> setup, MatchContext context) {
        Match<M, V, E> match = new Match<>(setup, List.of(), context);
        match.reconsider();
        return match;
    }

    /** A saved game where it left off, paused. Its bots have seen every event again. */
    public static <M, V, E> Match<M, V, E> resume(Game<M, V, E> game, SavedGame saved, MatchContext context) {
        return resume(Replay.of(game, saved), context);
    }

    /** The same from a replay at its start. That is left at its end, from where any point is quick to seek. */
    public static <M, V, E> Match<M, V, E> resume(Replay<M, V, E> replay, MatchContext context) {
        Match<M, V, E> match = new Match<>(replay.setup(), replay.saved().moves(), context);
        replay.runTo(replay.steps(), match::observe);
        match.snapshot = replay.snapshot();
        match.paused = true;
        match.reconsider();
        return match;
    }

    public void addListener(MatchListener<M, E> listener) {
        listeners.add(listener);
    }

    @Override
    public Setup<M, V, E> setup() {
        return setup;
    }

    @Override
    public V view() {
        return snapshot.view();
    }

    @Override
    public Standing standing() {
        return standing;
    }

    @Override
    public int tick() {
        return snapshot.tick();
    }

    /** Every event so far, from before a save too. They are kept only for a game that has a tracker. */
    public List<E> history() {
        return Collections.unmodifiableList(history);
    }

    public int moveCount() {
        return log.size();
    }

    public SavedGame save() {
        Game<M, V, E> game = setup.game();
        Map<String, String> options = OptionTexts.write(game.sheet(), setup.options());
        return new SavedGame(game.id(), game.revision(), setup.playthrough(), options, setup.deal(), log, tick());
    }

    /** Offers a move as of this instant. Nothing is played while paused. */
    public void submit(int seat, M move) {
        catchUp();
        if (paused) {
            return;
        }
        if (setup.rules().movesLandOnTicks() && !standing.isOver()) {
            held.add(new Held<>(seat, move));
        } else {
            play(seat, move);
        }
    }

    /** Runs the ticks that real time has brought. */
    public void catchUp() {
        OptionalInt planned = ticksUntilChange();
        if (planned.isPresent()) {
            runUntil(tick() + clock.take(planned.getAsInt()));
        } else if (!paused) {
            clock.restart();
        }
    }

    /** Runs to a tick without waiting, or until nothing more can happen by itself. */
    public void runUntil(int lastTick) {
        int stop = Math.min(lastTick, SavedGame.MAX_TICKS);
        while (tick() < stop && ticksUntilChange().isPresent()) {
            arriveAt(snapshot.toward(Math.min(stop, nextAct())), false);
            // Of a run of ticks in which nothing is seen to happen, only the last is worth showing.
            if (!snapshot.events().isEmpty()
                    || tick() == stop
                    || ticksUntilChange().isEmpty()) {
                tell(snapshot.events());
            }
            for (int seat = 0; seat < setup.players().size() && !standing.isOver(); seat++) {
                letAct(seat);
            }
            held.clear();
        }
    }

    /** How long its owner may sleep. Empty means until the next move or {@link #resume()}. */
    public Optional<Duration> untilNextChange() {
        return ticksUntilChange().stream().mapToObj(clock::until).findFirst();
    }

    public void pause() {
        paused = true;
        held.clear();
        computers.values().forEach(ComputerSeat::interrupt);
    }

    public void resume() {
        if (paused) {
            paused = false;
            clock.skip();
        }
    }

    public boolean isPaused() {
        return paused;
    }

    /** Whether the game has reached the most moves or ticks that a save may hold, and so can go no further. */
    public boolean isAtLimit() {
        return log.size() >= SavedGame.MAX_MOVES || tick() >= SavedGame.MAX_TICKS;
    }

    /** Game time in ticks, with the part of a tick that has passed since the last, for smooth motion. */
    public double exactTick() {
        return tick() + clock.ticksPending(ticksUntilChange().isPresent());
    }

    /** How much of a computer's wait for its next act has gone by, from 0 to 1. */
    public double readiness(int seat) {
        ComputerSeat<M, V, E> computer = computers.get(seat);
        return computer == null ? 0 : computer.readiness(exactTick());
    }

    /** How far a computer's search has come, while it searches. */
    public OptionalDouble thinking(int seat) {
        ComputerSeat<M, V, E> computer = computers.get(seat);
        return computer == null ? OptionalDouble.empty() : computer.thinking();
    }

    private OptionalInt ticksUntilChange() {
        if (paused || standing.isOver() || isAtLimit()) {
            return OptionalInt.empty();
        }
        OptionalInt byRules = snapshot.ticksUntilChange();
        int act = nextAct();
        if (act == Schedule.NEVER && byRules.isEmpty()) {
            return byRules;
        }
        return OptionalInt.of(Math.max(1, Math.min(act - tick(), byRules.orElse(Integer.MAX_VALUE))));
    }

    private int nextAct() {
        int next = held.isEmpty() ? Schedule.NEVER : tick() + 1;
        for (ComputerSeat<M, V, E> computer : computers.values()) {
            next = Math.min(next, computer.dueTick(tick()));
        }
        return next;
    }

    private void letAct(int seat) {
        if (!held.isEmpty()) {
            held.stream().filter(each -> each.seat() == seat).toList().forEach(each -> play(seat, each.move()));
        }
        ComputerSeat<M, V, E> computer = computers.get(seat);
        if (computer != null && !paused && !standing.isOver()) {
            Consumer<M> later = setup.rules().movesLandOnTicks() ? computer::hold : move -> submit(seat, move);
            computer.act(snapshot, move -> play(seat, move), later);
        }
    }

    private void play(int seat, M move) {
        if (isAtLimit()) {
            return;
        }
        snapshot.after(seat, move, reason -> listeners.forEach(listener -> listener.refused(seat, move, reason)))
                .ifPresent(next -> {
                    log.add(new LoggedMove(tick(), seat, setup.rules().format(move)));
                    arriveAt(next, true);
                    listeners.forEach(listener -> listener.moved(seat));
                    tell(next.events());
                });
    }

    private void arriveAt(Snapshot<?, M, V, E> next, boolean moved) {
        snapshot = next;
        if (moved || !next.events().isEmpty()) {
            next.events().forEach(this::observe);
            reconsider();
        }
    }

    private void tell(List<E> events) {
        for (MatchListener<M, E> listener : listeners) {
            listener.happened(events);
        }
    }

    private void observe(E event) {
        if (keepsHistory) {
            history.add(event);
        }
        computers.values().forEach(computer -> computer.observe(event));
    }

    private void reconsider() {
        standing = snapshot.standing();
        computers.values().forEach(computer -> computer.plan(snapshot, standing.isOver()));
    }

    private record Held<M>(int seat, M move) {}
}
